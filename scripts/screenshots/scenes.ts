import type { BrowserContextOptions, Page } from 'playwright-core';
import { airSupport, assault, convoy, sniping } from './battles.ts';
import { thickestOf } from './vantage.ts';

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

const RIFLEMAN = { class: 'assault', at: [54, -36], heading: 291, script: [{ time: 1.9, fire: true }] };
const SNIPER = { class: 'recon', at: [190, 10], heading: 269.5, script: [{ time: 0, aim: true, pitch: -6 }] };
const GUNSHIP = { heading: 295, script: [{ time: 0, pitch: -16 }] };

const THUNDERER = {
  monster: 'boss',
  at: [-1.5, 0],
  heading: 170,
  overrides: { tree: 'thunder', abilities: ['verticalThunder', 'horizontalThunder'] },
};
const STORM = {
  version: 1,
  spawners: {
    warden: THUNDERER,
    grunt: { monster: 'grunt', at: [-9, 4], heading: 150 },
    gunner: { monster: 'gunner', at: [1.5, 9], heading: 185 },
  },
  player: { at: [0, -8], script: [{ time: 0, pitch: 7 }] },
};

/** How long after an explosion its fireball is at its best. */
const FIREBALL_SECONDS = 0.36;

function run(page: Page, seconds: number): Promise<void> {
  return page.evaluate(`echelon.step(${Math.round(seconds * 120)})`);
}

async function stage(page: Page, scenario: object, seconds: number): Promise<void> {
  await page.evaluate(`echelon.loadScenario(${JSON.stringify(scenario)})`);
  await run(page, seconds);
}

/** Runs on from `seconds` until a vehicle blows up, or for half a minute. */
async function stageBlast(page: Page, scenario: object, seconds: number): Promise<void> {
  await stage(page, scenario, seconds);
  await page.evaluate(`{
    const vehicles = () => echelon.report().units.filter(({ members, hp }) => members === 0 && hp > 0).length;
    for (let step = 0, before = vehicles(); step < 600 && vehicles() === before; step++) echelon.step(6);
  }`);
  await run(page, FIREBALL_SECONDS);
}

/** Runs on until vertical thunder is about to fall. */
async function untilThunder(page: Page): Promise<void> {
  await page.evaluate(`{
    const { match } = echelon;
    let tag;
    match.listen((event) => (tag = match.factsOf(event)?.tag ?? tag));
    for (let tick = 0; tick < 2400 && tag !== 'attack.thunder.vertical'; tick++) match.step();
  }`);
  await run(page, 1.1);
}

function lookAt(
  page: Page,
  eye: readonly number[],
  target: readonly number[],
  fieldOfView: number,
): Promise<void> {
  return page.evaluate(`echelon.lookAt([${eye}], [${target}], ${fieldOfView})`);
}

export const SCENES: Readonly<Record<string, Scene>> = {
  firefight: { query: PLAYING, isInDocs: true, arrange: (page) => stageBlast(page, assault(RIFLEMAN), 0) },
  scope: { query: PLAYING, arrange: (page) => stage(page, sniping(SNIPER), 1) },
  village: {
    query: WATCHING,
    isBare: true,
    isInDocs: true,
    async arrange(page) {
      await stageBlast(page, assault(), 9);
      await lookAt(page, [92, 64, -52], [4, 46, 4], 62);
    },
  },
  convoy: {
    query: `${WATCHING}&time=dusk`,
    isBare: true,
    isInDocs: true,
    async arrange(page) {
      await stage(page, convoy(), 9.7);
      await lookAt(page, [-301, 12.5, 50], [-375, 5, 47], 58);
    },
  },
  helicopter: {
    query: `${PLAYING}&time=dawn`,
    arrange: (page) => stageBlast(page, airSupport(GUNSHIP), 9),
  },
  map: {
    query: `${WATCHING}&mode=large&scale=2`,
    isInDocs: true,
    async arrange(page) {
      await run(page, 200);
      await page.keyboard.press('KeyT');
    },
  },
  menu: { query: 'quality=high&seed=3', arrange: (page) => run(page, 2) },
  phone: {
    query: 'scene=conquest',
    device: PHONE,
    arrange: (page) => stageBlast(page, assault(RIFLEMAN), 0),
  },
  army: {
    query: `${WATCHING}&mode=large&scale=100`,
    device: { viewport: { width: 1600, height: 900 } },
    isBare: true,
    isInDocs: true,
    async arrange(page) {
      await run(page, 120);
      const { eye, target, fieldOfView } = thickestOf(await page.evaluate('echelon.report()'));
      await lookAt(page, eye, target, fieldOfView);
    },
  },
  arena: {
    query: 'scene=arena&quality=high',
    isInDocs: true,
    async arrange(page) {
      await stage(page, STORM, 0);
      await untilThunder(page);
    },
  },
  'arena-debugger': {
    query: 'scene=arena&quality=high&spectate&debugger',
    device: { viewport: { width: 1280, height: 860 } },
    isBare: true,
    isInDocs: true,
    async arrange(page) {
      await stage(
        page,
        {
          version: 1,
          spawners: {
            guard: {
              monster: 'grunt',
              at: [0, 4],
              heading: 180,
              patrolRadius: 7,
              overrides: { sightRadius: 18, loseSightRadius: 22 },
            },
          },
        },
        1.9,
      );
      await page.setViewportSize({ width: 960, height: 600 });
      await lookAt(page, [-17, 20, -22], [0, 1.5, 4], 75);
      await page.evaluate('echelon.render()');
      await page.mouse.click(480, 300);
      await lookAt(page, [-24, 24, -24], [-9, 0, 2], 75);
    },
  },
  inspector: {
    query: `${WATCHING}&seed=3&inspector`,
    device: { viewport: { width: 1280, height: 860 }, colorScheme: 'dark' },
    isBare: true,
    isInDocs: true,
    async arrange(page) {
      await run(page, 120);
      for (let frame = 0; frame < 10; frame++) await page.evaluate('echelon.step(2), echelon.render()');
      await page.getByRole('button', { name: 'µs a frame' }).dispatchEvent('click');
    },
  },
  debugger: {
    query: `${WATCHING}&seed=3&debugger`,
    isBare: true,
    isInDocs: true,
    async arrange(page) {
      await run(page, 120);
      await page.setViewportSize({ width: 960, height: 600 });
      await page.evaluate(`{
        const { lists, weapon, transform } = echelon.match.world;
        const id = lists.fieldedSquads.toArray().find((squad) => weapon.target[squad]);
        const [x, y, z] = [transform.x[id], transform.y[id], transform.z[id]];
        echelon.lookAt([x - 70, y + 60, z - 70], [x, y + 1.5, z]), echelon.render();
      }`);
      await page.mouse.click(480, 300);
    },
  },
};
