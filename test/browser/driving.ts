import type { Page } from 'playwright-core';
import type { Report } from '../../src/modes/conquest/report.ts';

/** Waits for the scene that the page is loading. */
export async function loaded(page: Page) {
  await page.waitForFunction('window.echelon');
  await page.evaluate('echelon.ready');
}

export function report(page: Page): Promise<Report> {
  return page.evaluate('echelon.report()');
}

export async function run(page: Page, seconds: number) {
  await page.evaluate(`echelon.step(${Math.ceil(seconds * 120)})`);
}

/** Steps a tenth of a second at a time, until something is true of `report` or the time is up. */
export async function runUntil(page: Page, condition: string, mostSeconds: number) {
  await page.evaluate(`
    for (let i = 0; i < ${mostSeconds * 10} && !((report) => ${condition})(echelon.report()); i++) echelon.step(12);
  `);
}

/** Holds a key for some simulated seconds, and returns how far the player went along x and z. */
export async function walk(page: Page, key: string, seconds: number) {
  const from = (await report(page)).player.at;
  await page.keyboard.down(key);
  await run(page, seconds);
  await page.keyboard.up(key);
  await run(page, 0.5);
  const to = (await report(page)).player.at;
  return { x: to[0] - from[0], z: to[2] - from[2] };
}

export async function pointerIs(page: Page, state: 'locked' | 'free') {
  // The HUD and the mouse follow the event, which comes a moment after the lock itself.
  await page.waitForFunction(`Boolean(document.pointerLockElement) === ${state === 'locked'}`);
  await page.evaluate('new Promise(requestAnimationFrame)');
}

export function screenText(page: Page) {
  return page.locator('#ui').evaluate((ui) => ui.textContent);
}

/** Words that are cut off, or lie outside the window, and plates that lie on one another. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(`{
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => !each.closest('.choices, .scroller') && each.checkVisibility());
    const box = (element) => element.getBoundingClientRect();
    const isOutside = ({ left, top, right, bottom }) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const words = shown('#ui :is(h1, h2, p, button, label, span, th, dt, .tickets, .field, .panel)');
    const plates = shown('.scoreline, .minimap, .gauge, .prompts > *, .panel, .deploy-map, .kit-bar, .touch-button, .stick, .kill-feed li');
    [
      ...words.filter((each) => isOutside(box(each)) || each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent),
      ...plates.filter((a) => plates.some((b) => a !== b && meet(box(a), box(b)))).map((each) => each.className),
    ];
  }`);
}
