import type { BrowserContextOptions, Page } from 'playwright-core';
import { airSupport, assault, convoy, sniping } from './battles.ts';

export interface Scene {
  readonly query: string;
  readonly device?: BrowserContextOptions;
  /** Without the HUD. */
  readonly isBare?: boolean;
  readonly isInDocs?: boolean;
  arrange(page: Page): Promise<unknown>;
}

const PLAYING = 'scene=conquest&quality=high';
const WATCHING = `${PLAYING}&spectate`;
const PHONE = {
  viewport: { width: 844, height: 390 },
  deviceScaleFactor: 1.5,
  isMobile: true,
  hasTouch: true,
};

const RIFLEMAN = {
  class: 'assault',
  at: [-82, 52],
  heading: 120,
  script: [{ time: 8.6, fire: true, pitch: -1 }],
};

async function run(page: Page, seconds: number): Promise<void> {
  await page.evaluate(`echelon.step(${Math.round(seconds * 120)})`);
}

async function stage(page: Page, scenario: object, seconds: number): Promise<void> {
  await page.evaluate(`echelon.loadScenario(${JSON.stringify(scenario)})`);
  await run(page, seconds);
}

function lookAt(page: Page, eye: number[], target: number[]): Promise<void> {
  return page.evaluate(`echelon.lookAt([${eye}], [${target}])`);
}

export const SCENES: Readonly<Record<string, Scene>> = {
  firefight: { query: PLAYING, isInDocs: true, arrange: (page) => stage(page, assault(RIFLEMAN), 9.02) },
  scope: {
    query: PLAYING,
    arrange: (page) =>
      stage(
        page,
        sniping({
          class: 'recon',
          at: [-190, -10],
          heading: 90.5,
          script: [{ time: 0, aim: true, pitch: -6.2 }],
        }),
        1,
      ),
  },
  village: {
    query: `${WATCHING}&time=dawn`,
    isBare: true,
    isInDocs: true,
    async arrange(page) {
      await stage(page, assault(), 14);
      await lookAt(page, [-108, 68, 88], [-10, 42, 5]);
    },
  },
  convoy: {
    query: `${WATCHING}&time=dusk`,
    isBare: true,
    isInDocs: true,
    async arrange(page) {
      await stage(page, convoy(), 9);
      await lookAt(page, [-345, 12, 22], [-410, 6, 32]);
    },
  },
  helicopter: {
    query: PLAYING,
    arrange: (page) => stage(page, airSupport({ heading: 112, script: [{ time: 0, pitch: -14 }] }), 12),
  },
  map: {
    query: `${WATCHING}&mode=large&seed=3`,
    isInDocs: true,
    async arrange(page) {
      await run(page, 200);
      await page.keyboard.press('KeyT');
    },
  },
  menu: { query: 'quality=high&seed=3', arrange: (page) => run(page, 2) },
  phone: { query: 'scene=conquest', device: PHONE, arrange: (page) => stage(page, assault(RIFLEMAN), 9.02) },
};
