import { stage as stageQuietly } from '../../src/library/testing.ts';
import { compileContent } from '../../src/schema/content.ts';
import { noteStaged } from './scenario-links.ts';

export { idOf, record, timeUntil, unitNamed } from '../../src/library/testing.ts';

export const content = compileContent();

/** Runs a suite's tests once for each side, as `us` against `them`. */
export function onEitherSide(define) {
  describe('as the coalition', () => define('coalition', 'vpa'));
  describe('as the VPA', () => define('vpa', 'coalition'));
}

/** The library's, and if the test fails it prints a link to the scenario. */
export function stage(scenario, options = {}) {
  return noteStaged(stageQuietly(scenario, { content, ...options }));
}
