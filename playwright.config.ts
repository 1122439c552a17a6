import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

const port = Number(process.env.E2E_PORT ?? 5290);

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { baseURL: `http://127.0.0.1:${port}`, launchOptions: launchOptions() },
  webServer: {
    command: 'node node_modules/vite/bin/vite.js --config e2e/vite.config.ts',
    env: { E2E_PORT: String(port) },
    port,
    timeout: 120_000,
  },
});
