// Holds dist/ to the size budgets. Build first.
import { main } from './run.js';
import { measureSizes, measureTextarea, PARTS, TEXTAREA_PARTS } from './size.js';

await main(async () => {
  const sizes = { ...(await measureSizes()), ...(await measureTextarea()) };
  const over = [];
  for (const [part, { name, budget, heldAt = budget }] of Object.entries({ ...PARTS, ...TEXTAREA_PARTS })) {
    const miss = sizes[part] > budget ? `, missed; the check fails over ${heldAt}` : '';
    console.log(`${name}: ${sizes[part]} bytes, gzipped (budget ${budget}${miss})`);
    if (sizes[part] > heldAt) over.push(name);
  }
  console.log(
    `Vite's own preloader, which attachBeautify's figure leaves out: ${sizes.preloader} bytes, gzipped`,
  );
  console.log(`Only when needed: ${sizes.later} bytes, gzipped`);
  if (over.length) throw new Error(`Over its budget: ${over.join('; ')}.`);
});
