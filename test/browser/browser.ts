import type { Page } from 'playwright-core';
import { CHROMIUM_ADVICE, findChromium, type HostedGame, hostGame } from '../../scripts/chromium.ts';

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
  /** A phone: a touch screen and no mouse. */
  isMobile?: boolean;
  /** Runs in the page before its own scripts. */
  initScript?: string | (() => void);
}

export async function openPage(browser, url, query, options: PageOptions): Promise<GamePage> {
  const { viewport = { width: 640, height: 360 }, isMobile } = options;
  const page = await browser.newPage({ viewport, isMobile, hasTouch: isMobile });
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
export function useGame(suite: Mocha.Suite, assets?: () => string) {
  let game: HostedGame;
  suite.timeout(TIMEOUT_MS);
  before(async function () {
    if (!findChromium() && !process.env.CI) {
      console.warn(`    Skipped. ${CHROMIUM_ADVICE}`);
      this.skip();
    }
    game = await hostGame(assets?.());
  });
  after(() => game?.close());
  return (query = '', options: PageOptions = {}) => openPage(game.browser, game.url, query, options);
}
