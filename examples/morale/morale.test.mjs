//   npx mocha morale.test.mjs
import assert from 'node:assert/strict';
import { createContent } from 'echelon';
import { idOf, record, stage, timeUntil } from 'echelon/testing';
import morale, { Morale } from './morale.mjs';

// Rifles that frighten but hardly harm, so that nobody falls first.
const content = createContent({ plugins: [morale], mods: [{ weapons: { rifles: { damage: 0.001 } } }] });

it('stops militia from shooting back once they break', () => {
  const units = [
    { name: 'militia', type: 'militia', side: 'vpa', at: [0, 0] },
    { name: 'regulars', type: 'rifleSquad', side: 'coalition', at: [80, 0] },
  ];
  const match = stage({ map: { size: 500 }, units }, { content });
  const militia = idOf(match, 'militia');
  assert.ok(timeUntil(match, () => match.world.stores.of(Morale).isBroken[militia], 30) < 15);
  const shots = record(match, 'fired');
  match.run(5);
  assert.deepEqual(new Set(shots.map((shot) => shot.subject)), new Set([idOf(match, 'regulars')]));
}).timeout(20_000);
