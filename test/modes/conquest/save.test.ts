import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { ARENA } from '../../../src/modes/arena/match.ts';
import { CONQUEST, createMatch } from '../../../src/modes/conquest/match.ts';
import { resumeMatch, saveMatch } from '../../../src/modes/save.ts';
import { packArchive } from '../../../src/schema/archive.ts';
import { ARENA_CONTENT } from '../../../src/schema/arena/built-in.ts';
import { compileContent } from '../../../src/schema/content.ts';
import { decodeSave, encodeSave } from '../../../src/schema/save-file.ts';
import { faultsOf } from '../../support/faults.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
const skirmish = JSON.parse(fixture('skirmish.json').toString());
const resume = (bytes) => resumeMatch(CONQUEST, decodeSave(bytes, 'a.save'), 'a.save');

function stepTo(match, tick) {
  while (match.world.tick < tick) match.step();
  return match;
}

describe('a saved match', () => {
  const content = compileContent();
  let original, bytes;
  before(() => {
    original = createMatch(content, { scenario: skirmish }).run(5);
    bytes = saveMatch(original);
  });

  function edited(edit) {
    const save = decodeSave(bytes, 'a.save');
    edit(save);
    return encodeSave(save);
  }

  it('ends on the hash of one that never stopped, whatever tick it was saved at', () => {
    const lastTick = 150 * 120;
    const ticks = fc.nat(lastTick);
    const property = fc.property(
      fc.nat(),
      fc.noBias(ticks),
      fc.constantFrom('none', 'idle'),
      (seed, tick, player) => {
        const unbroken = stepTo(createMatch(content, { seed, player }), tick);
        const resumed = resume(saveMatch(unbroken));
        expect(stepTo(resumed, lastTick).report()).to.eql(stepTo(unbroken, lastTick).report());
      },
    );
    fc.assert(property, { seed: 1, numRuns: 4, endOnFailure: true });
  });

  it('does so with a scripted player in mid-fight, too', () => {
    const script = [
      { time: 0, move: [0, 1], sprint: true },
      { time: 2, move: [1, 0], sprint: false, stance: 'crouched', fire: true },
    ];
    const scenario = { ...skirmish, seconds: 12, player: { at: [-30, 0], heading: 90, script } };
    const { hash } = createMatch(content, { scenario }).run().report();
    const property = fc.property(fc.integer({ min: 0, max: 12 * 120 }), (tick) => {
      const stopped = stepTo(createMatch(content, { scenario }), tick);
      expect(resume(saveMatch(stopped)).run().hash()).to.equal(hash);
    });
    fc.assert(property, { seed: 1, numRuns: 15, endOnFailure: true });
  });

  it('opens from format 1, and plays on', () => {
    const match = resume(fixture('format-1.save'));
    const { tick, units, points } = match.report();
    expect(tick).to.equal(120);
    expect(units[0]).to.eql({
      name: 'tiger',
      type: 'tank',
      side: 'coalition',
      at: [-80, 0, 0],
      hp: 300,
      members: 0,
    });
    expect(points[0].owner).to.equal('neutral');
    expect(match.run().report().points[0].owner).to.equal('coalition');
  });

  it('keeps the content that it was made with', () => {
    const modded = edited((save) => (save.content.modes.quick.tickets = 77));
    expect(resume(modded).world.content.modes.quick.tickets).to.equal(77);
  });

  it('opens when it lacks a later file, figure or component field', () => {
    const { world } = resume(
      edited(({ content, snapshot }) => {
        delete content.commander;
        delete content.modes.quick.timeLimitSeconds;
        delete snapshot.arrays['Armies.focus'];
      }),
    );
    expect(world.content.commander).to.eql(content.commander);
    expect(world.content.modes.quick.timeLimitSeconds).to.equal(900);
    expect(world.tick).to.equal(600);
  });

  it('gains nothing that it can do without, even when it needs something else', () => {
    const { world } = resume(
      edited(({ content }) => {
        delete content.commander;
        delete content.modes.standard;
        delete content.modes.large.largeMap;
        delete content.maps.front;
        content.modes.quick.handicap = {};
      }),
    );
    expect(world.content.commander).to.eql(content.commander);
    expect(world.content.modes).to.have.all.keys('quick', 'large');
    expect(world.content.modes.large).not.to.have.property('largeMap');
    expect(world.content.maps).not.to.have.property('front');
    expect(world.content.modes.quick.handicap).to.eql({});
  });

  it('in Arena gains a field and an entry that it needs, and none that is optional', () => {
    const save: any = decodeSave(fixture('arena-1.save'), 'a.save');
    const { monsters, rules, trees } = save.content.arena;
    delete monsters.boss.isBoss;
    const arenaOf = (): any => resumeMatch(ARENA, save, 'a.save').world.content.arena;
    expect(arenaOf()).to.eql(save.content.arena);
    delete rules.corpseSeconds;
    delete trees.boss;
    const arena = arenaOf();
    expect(arena.rules.corpseSeconds).to.equal(ARENA_CONTENT.rules.corpseSeconds);
    expect(arena.trees.boss).to.eql(ARENA_CONTENT.trees.boss);
    expect(arena.monsters.boss).not.to.have.property('isBoss');
  });

  it('opens when it has a phrase that is no longer used', () => {
    expect(resume(edited(({ content }) => (content.text.pause.gone = 'Gone'))).world.tick).to.equal(600);
  });

  it('keeps its own order of unit types when a later release has put one among them', () => {
    const { world } = resume(edited(({ content }) => delete content.units.rifleSquad));
    const others = Object.keys(content.units).filter((id) => id !== 'rifleSquad');
    expect(world.content.unitTypes.map(({ id }) => id)).to.eql([...others, 'rifleSquad']);
  });

  it('does not fill a stored map or roster in from the built-in one of that name', () => {
    const { content } = resume(
      edited(({ content }) => {
        delete content.maps.ridge.rivers;
        delete content.rosters.quick.tank;
      }),
    ).world;
    expect(content.maps.ridge.rivers).to.eql([]);
    expect(content.rosters.quick).not.to.have.property('tank');
  });

  it('is refused when cut off anywhere', () => {
    const property = fc.property(fc.integer({ min: 1, max: bytes.length - 1 }), (length) => {
      expect(faultsOf(() => resume(bytes.slice(0, length)))[0]).to.match(/^a.save: .*cut off/);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('is refused when a bit is flipped, unless the flip changes nothing that it holds', () => {
    const intact = decodeSave(bytes, 'a.save');
    const places = fc.noBias(fc.nat(bytes.length - 1));
    const property = fc.property(places, fc.nat(7), (place, bit) => {
      const damaged = bytes.with(place, bytes[place] ^ (1 << bit));
      try {
        expect(decodeSave(damaged, 'a.save')).to.eql(intact);
      } catch (error) {
        expect(error).to.include({ name: 'InputError' });
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('is refused when it comes from a later version', () => {
    const laterFormat = packArchive({ 'save.json': strToU8('{ "formatVersion": 99 }') });
    expect(faultsOf(() => resume(laterFormat))[0]).to.include('a later Echelon (format version 99');
    const laterRules = edited((save) => (save.rulesVersion = 99));
    expect(faultsOf(() => resume(laterRules))[0]).to.include('a later Echelon (rules version 99');
  });

  it('is refused when its ground is not the one generated', () => {
    const moved = edited((save) => (save.options.scenario.map.size = 1200));
    expect(faultsOf(() => resume(moved))[0]).to.match(/^a.save: map.checksum: /);
  });

  it('is refused, before it is unpacked, when it would come to more than 512 MB', () => {
    const noise = createHash('shake256', { outputLength: 600_000 }).digest();
    const huge = Buffer.from(packArchive({ 'state.bin': noise }));
    const unpackedSizeOffset = huge.lastIndexOf('state.bin') - 22;
    huge.writeUInt32LE(513e6, unpackedSizeOffset);
    expect(faultsOf(() => resume(huge))).to.eql(['a.save: unpacks to more than the limit of 512 MB']);
  });

  it('is told apart from other files', () => {
    expect(faultsOf(() => resume(fixture('skirmish.json')))).to.eql([
      'a.save: this file was not saved by Echelon',
    ]);
  });
});
