// Holds dist/ to the size budgets. Build first.
import { main } from './run.js';
import { measureSizes, PARTS } from './size.js';

await main(async () => {
  const sizes = await measureSizes();
  const over = [];
  for (const [part, { name, budget }] of Object.entries(PARTS)) {
    console.log(`${name}: ${sizes[part]} bytes, gzipped (budget ${budget})`);
    if (sizes[part] > budget) over.push(name.toLowerCase());
  }
  console.log(`Only when needed: ${sizes.later} bytes, gzipped`);
  if (over.length) throw new Error(`Over its budget: ${over.join('; ')}.`);
});
