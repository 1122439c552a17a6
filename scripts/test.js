import { ensureInstalled } from './install.js';
import { main, runBin } from './run.js';

await main(async () => {
  ensureInstalled();
  runBin('vite', ['build', '--logLevel', 'warn', '--no-emptyOutDir']);
  runBin('vitest', ['run']);

  const { ensureBrowser } = await import('./browser.js');
  runBin('playwright', ['test'], { env: { ...process.env, CHROME_PATH: ensureBrowser() } });
});
