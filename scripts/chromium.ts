import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from 'playwright-core';
import { serveGame } from '../src/cli/server.ts';
import { BUILT_IN_CONTENT } from '../src/schema/built-in.ts';

export const CHROMIUM_ADVICE =
  'This needs Chromium. Install it (on Debian: sudo apt-get install chromium), ' +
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

export interface HostedGame {
  readonly browser: Browser;
  readonly url: string;
  close(): Promise<void>;
}

export function findChromium(): string | undefined {
  const { ECHELON_CHROMIUM, PATH = '' } = process.env;
  if (ECHELON_CHROMIUM) return ECHELON_CHROMIUM;
  const folders = PATH.split(path.delimiter);
  return PROGRAMS.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

let builtFolder: Promise<string> | undefined;

/** The production build, since it drops code that a development build keeps. ECHELON_GAME names one already made. */
async function buildGame(): Promise<string> {
  if (process.env.ECHELON_GAME) return process.env.ECHELON_GAME;
  const [{ game }, { build }] = await Promise.all([
    import('../webpack.config.js'),
    import('./build/run-webpack.ts'),
  ]);
  const configuration = game('production');
  await build(configuration);
  return configuration.output.path;
}

/** It draws in software. */
export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(CHROMIUM_ADVICE);
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Builds and serves the game, with a folder of `assets` over its own, and starts a Chromium. */
export async function hostGame(assets?: string): Promise<HostedGame> {
  if (!findChromium()) throw new Error(CHROMIUM_ADVICE);
  const content = new Map([['content.json', JSON.stringify(BUILT_IN_CONTENT)]]);
  const server = await serveGame(await (builtFolder ??= buildGame()), content, 0, assets);
  const browser = await launchChromium();
  return {
    browser,
    url: server.url,
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
