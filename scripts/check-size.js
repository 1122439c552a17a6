// Holds dist/ to the size budgets. Build first.
import { main } from './run.js';
import { BUDGETS, measureSizes } from './size.js';

const NAMES = { page: 'With the page', firstUse: 'On first use' };

await main(async () => {
  const sizes = await measureSizes();
  for (const [part, name] of Object.entries(NAMES)) {
    console.log(`${name}: ${sizes[part]} of ${BUDGETS[part]} bytes, gzipped`);
  }
  console.log(`Only when needed: ${sizes.later} bytes, gzipped`);
  const over = Object.keys(NAMES).filter((part) => sizes[part] > BUDGETS[part]);
  if (over.length)
    throw new Error(`Over budget: ${over.map((part) => NAMES[part].toLowerCase()).join(', ')}.`);
});
