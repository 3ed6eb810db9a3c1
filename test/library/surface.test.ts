import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { importBuilt, useEchelon } from '../cli/echelon.ts';

/** A name may be added here. None may ever be taken away. */
const PUBLIC_NAMES = {
  echelon: `createContent createMatch saveMatch openSave recordMatch openReplay InputError createPathfinder
    definePlugin defineComponent defineResource f32 f64 i32 u8 reference times hz everySeconds TICKS_PER_SECOND
    Unit Squad Vehicle Aircraft Embarked Wreck Transform NOBODY
    typeOf isAlive isUnderFire unitsWithin goTo hurtMember hurtVehicle sin cos atan2 exp
    createArena defineTask defineCondition Status`,
  'echelon/testing': 'stage idOf unitNamed record timeUntil',
  'echelon/babylon': 'createPuppets createVehicles createBattleView',
};

describe('the library, as built', () => {
  useEchelon();

  for (const [entry, list] of Object.entries(PUBLIC_NAMES)) {
    const names = list.split(/\s+/);

    it(`exports exactly its public names from ${entry}`, async () => {
      expect(Object.keys(await importBuilt(entry))).to.have.members(names);
    });

    it(`has each name of ${entry} in the manual`, () => {
      const manual = readFileSync(new URL('../../docs/library.md', import.meta.url), 'utf8');
      expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).to.eql([]);
    });
  }

  it('has one copy of the engine behind its entries', async () => {
    const [{ Unit, InputError }, { stage }] = [
      await importBuilt('echelon'),
      await importBuilt('echelon/testing'),
    ];
    const { world } = stage({ units: [{ type: 'tank', side: 'vpa', at: [0, 0] }] });
    expect(world.stores.of(Unit)).to.equal(world.unit);
    expect(() => stage({ units: 3 })).to.throw(InputError);
  });

  it('finds a path', async () => {
    const { createPathfinder } = await importBuilt('echelon');
    const pathfinder = createPathfinder({ width: 2, height: 2, blocked: Uint8Array.of(0, 1, 0, 0) });
    expect(pathfinder.find([0, 0], [1, 1])).to.eql({
      cells: [
        [0, 0],
        [0, 1],
        [1, 1],
      ],
      length: 2,
    });
  });
});
