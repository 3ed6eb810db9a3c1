import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { serveGame } from '../../src/cli/server.ts';
import { BUILT_IN_CONTENT } from '../../src/schema/built-in.ts';

const ADVICE =
  'The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), ' +
  'or set ECHELON_CHROMIUM to the path of Chromium, Chrome or Edge.';
const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];
const TIMEOUT_MS = 300_000;

export interface GamePage {
  readonly page: Page;
  /** Console errors and uncaught exceptions so far. */
  readonly errors: string[];
  /** Addresses asked for on any other server. They are refused. */
  readonly outsideRequests: string[];
}

export interface PageOptions {
  viewport?: { width: number; height: number };
  /** Runs in the page before its own scripts. */
  initScript?: string | (() => void);
}

function findChromium() {
  const { ECHELON_CHROMIUM, PATH = '' } = process.env;
  if (ECHELON_CHROMIUM) return ECHELON_CHROMIUM;
  const folders = PATH.split(path.delimiter);
  return PROGRAMS.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

let builtFolder: Promise<string> | undefined;

/** The production build, since it drops code that a development build keeps. ECHELON_GAME names one already made. */
async function buildGame() {
  if (process.env.ECHELON_GAME) return process.env.ECHELON_GAME;
  const [{ game }, { build }] = await Promise.all([
    import('../../webpack.config.js'),
    import('../support/build.ts'),
  ]);
  const configuration = game('production');
  await build(configuration);
  return configuration.output.path;
}

async function openPage(browser, url, query, options: PageOptions): Promise<GamePage> {
  const page = await browser.newPage({ viewport: options.viewport ?? { width: 640, height: 360 } });
  page.setDefaultTimeout(TIMEOUT_MS / 3);
  const errors = [];
  const outsideRequests = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  await page.route(
    (address) => !address.href.startsWith(url),
    (route) => {
      outsideRequests.push(route.request().url());
      return route.abort();
    },
  );
  if (options.initScript) await page.addInitScript(options.initScript);
  await page.goto(url + query);
  return { page, errors, outsideRequests };
}

/**
 * Call inside a `describe`. Gives a function that opens the built game at a query such as `?debug&paused`.
 * Pages stay open until the suite ends. Without Chromium the suite is skipped, or fails in CI.
 */
export function useGame(suite: Mocha.Suite) {
  let server, browser;
  suite.timeout(TIMEOUT_MS);
  before(async function () {
    const executablePath = findChromium();
    if (!executablePath) {
      if (process.env.CI) throw new Error(ADVICE);
      console.warn(`    Skipped. ${ADVICE}`);
      this.skip();
    }
    server = await serveGame(await (builtFolder ??= buildGame()), BUILT_IN_CONTENT, 0);
    const { chromium } = await import('playwright-core');
    browser = await chromium.launch({ executablePath, args: FLAGS });
  });
  after(async () => {
    await browser?.close();
    await server?.close();
  });
  return (query = '', options: PageOptions = {}) => openPage(browser, server.url, query, options);
}
