import { expect } from 'chai';
import fc from 'fast-check';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { SIDES, STANCES } from '../../src/schema/fields.ts';
import { OBSTACLE_KINDS } from '../../src/space/battlefield.ts';
import { content } from '../support/staging.ts';
import { holds, isTakenOrRefused, playSoundly } from './soundness.ts';

const few = (item, maxLength = 3) => fc.array(item, { maxLength });
const some = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys });
const oneOf = (values) => fc.constantFrom(...values);

/** Edges, corners and the very same spot come up often, since that is where faults are. */
function scenarioOn(size) {
  const metres = fc.oneof(oneOf([0, size / 2, -size / 2]), fc.integer({ min: -size / 2, max: size / 2 }));
  const at = fc.tuple(metres, metres);
  const length = fc.oneof(oneOf([0.001, 1, 2000]), fc.integer({ min: 1, max: size }));
  const box = fc.tuple(length, length, length);
  const heading = fc.oneof(fc.integer({ min: -720, max: 720 }), oneOf([90, 1e6]));
  const side = oneOf(SIDES);
  const axis = oneOf([-1, 0, 1]);
  const map = some(
    {
      size: fc.constant(size),
      ridges: few(fc.record({ from: at, to: at, height: length, width: length }), 2),
      lakes: few(fc.record({ at, radius: length }), 2),
      rivers: few(fc.record({ course: fc.tuple(at, at, at) }), 1),
      roads: few(fc.uniqueArray(at, { minLength: 2, maxLength: 4, selector: String })),
      woods: few(fc.record({ at, radius: oneOf([0.001, 30, 200]) }), 1),
      buildings: few(fc.record({ at, size: box, heading })),
      props: few(fc.record({ kind: oneOf(OBSTACLE_KINDS), at, size: box })),
      points: fc.uniqueArray(fc.record({ id: oneOf('ABC'), at, radius: oneOf([0.001, 50, 500]) }), {
        selector: ({ id }) => id,
      }),
      bases: fc.record({ coalition: at, vpa: at }),
    },
    'size',
  );
  const unit = some(
    { type: oneOf(Object.keys(content.units)), side, at, heading, goTo: at },
    'type',
    'side',
    'at',
  ).map(({ goTo, ...rest }) => (content.units[rest.type].moves === 'fixed' ? rest : { goTo, ...rest }));
  const step = some(
    {
      time: fc.nat(5),
      move: fc.tuple(axis, axis),
      heading,
      pitch: oneOf([-90, 0, 90]),
      stance: oneOf(STANCES),
      slot: fc.nat(3),
      fire: fc.boolean(),
      sprint: fc.boolean(),
      jump: fc.boolean(),
    },
    'time',
  );
  const player = some({ side, at, class: oneOf(Object.keys(content.classes)), script: few(step, 6) });
  return some(
    { version: fc.constant(1), seed: fc.nat(), map, units: few(unit, 12), commanders: fc.boolean(), player },
    'version',
    'map',
    'units',
  );
}

describe('a random scenario', () => {
  it('keeps a squad that walks along the very edge inside the map', () => {
    const map = {
      size: 100,
      ridges: [{ from: [50, -8], to: [35, 50], height: 91, width: 23 }],
      rivers: [
        {
          course: [
            [50, -6],
            [43, -50],
            [0, -44],
          ],
        },
      ],
      props: [{ kind: 'wall', at: [42, 0], size: [2000, 79, 1] }],
    };
    const units = [{ type: 'machineGunSquad', side: 'coalition', at: [-50, -11], goTo: [-50, -19] }];
    playSoundly(createMatch(content, { scenario: { version: 1, map, units } }), 10);
  });

  it('breaks no invariant', () => {
    let played = 0;
    const property = fc.property(oneOf([100, 300, 1002]).chain(scenarioOn), (scenario) => {
      if (isTakenOrRefused(() => playSoundly(createMatch(content, { scenario }), 8))) played++;
    });
    holds(property, 15);
    expect(played).to.be.above(10);
  });
});
