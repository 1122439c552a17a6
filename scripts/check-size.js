// Holds dist/ to the size ceilings. Build first.
import { main } from './run.js';
import { BUDGETS, CEILINGS, measureSizes } from './size.js';

const NAMES = { page: 'With the page', firstUse: 'On first use' };

await main(async () => {
  const sizes = await measureSizes();
  for (const [part, name] of Object.entries(NAMES)) {
    console.log(
      `${name}: ${sizes[part]} bytes, gzipped (budget ${BUDGETS[part]}, ceiling ${CEILINGS[part]})`,
    );
  }
  console.log(`Only when needed: ${sizes.later} bytes, gzipped`);
  const over = Object.keys(NAMES).filter((part) => sizes[part] > CEILINGS[part]);
  if (over.length)
    throw new Error(`Over its ceiling: ${over.map((part) => NAMES[part].toLowerCase()).join(', ')}.`);
});
