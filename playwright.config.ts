import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { defineConfig } from '@playwright/test';

const port = Number(process.env.BROWSER_PORT ?? 4280);
const folder = resolve(process.env.BROWSER_OUT ?? 'test-results');
const host = join(folder, 'host');
export const site = join(host, 'games', 'sortilege');

export function onPath(...names: string[]): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) => names.map((name) => join(directory, name)))
    .find((path) => existsSync(path));
}

/** The system's Chromium. Without one, Playwright looks for its own. */
export const executablePath = onPath('chromium', 'chromium-browser');

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: join(folder, 'runs'),
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  use: {
    // Every test runs under a sub-path, as on most static hosts.
    baseURL: `http://localhost:${port}/games/sortilege/`,
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    locale: 'en-US',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    actionTimeout: 10_000,
    launchOptions: { executablePath },
  },
  webServer: {
    command: `vite build --logLevel error --outDir "${site}" && tsx tests/browser/serve.ts "${host}" ${port}`,
    port,
    timeout: 180_000,
  },
});
