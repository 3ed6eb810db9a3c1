import { expect } from 'chai';
import shipped from '../../content/modes.json' with { type: 'json' };
import { compileContent } from '../../src/schema/content.ts';
import { parseJson } from '../../src/schema/json-document.ts';
import { compileOverlays, parseSetting } from '../../src/schema/overlay.ts';
import { faultsOf } from '../support/faults.ts';

const file = (name, text) => ({ ...parseJson(Buffer.from(text), `mod/${name}.json`), at: name.split('/') });
const set = (setting) => parseSetting(setting, []);

describe('a content overlay', () => {
  it('changes only what it holds, and leaves the built-in content alone', () => {
    const { modes } = compileOverlays([file('modes', '{ "quick": { "tickets": 50 } }')]);
    expect(modes.quick).to.include({ tickets: 50, timeLimitSeconds: shipped.quick.timeLimitSeconds });
    expect(compileContent().modes.quick.tickets).to.equal(shipped.quick.tickets);
  });

  it('replaces a list whole', () => {
    const { platoon } = compileOverlays([file('platoon', '{ "vehicleOrder": ["truck"] }')]);
    expect(platoon.vehicleOrder).to.eql(['truck']);
  });

  it('replaces a behaviour tree whole, however much of the content comes with it', () => {
    const grunt = { type: 'wait', seconds: 1 };
    for (const [name, value] of [
      ['arena/trees/grunt', grunt],
      ['arena/trees', { grunt }],
      ['arena', { trees: { grunt } }],
    ]) {
      const { trees } = compileOverlays([file(name, JSON.stringify(value))]).arena as any;
      expect(trees).to.deep.include({ grunt }).and.have.property('boss');
    }
  });

  it('adds a unit type after the built-in ones', () => {
    const builtIn = compileContent();
    const mod = file('units', JSON.stringify({ aardvark: (builtIn.source as any).units.tank }));
    const idsOf = ({ unitTypes }) => unitTypes.map(({ id }) => id);
    expect(idsOf(compileOverlays([mod]))).to.eql([...idsOf(builtIn), 'aardvark']);
  });

  it('sets a number, a word or an item of a list, and the last word wins', () => {
    const { modes, maps } = compileOverlays([
      file('modes', '{ "quick": { "tickets": 50 } }'),
      ...['modes.quick.tickets=200', 'maps.ridge.name=Long Ridge', 'maps.ridge.points[1].radius=33'].map(set),
    ]);
    expect([modes.quick.tickets, maps.ridge.name]).to.eql([200, 'Long Ridge']);
    expect(maps.ridge.points[1]).to.include({ id: 'B', radius: 33 });
  });

  it('blames each fault on the file or the flag that made it', () => {
    const overlays = [
      file('modes', '{ "quick": {\n"tickets": -1,\n"tikets": 2 } }'),
      file('maps/ridge', '{ "size": "big" }'),
      file('unit', '{}'),
      set('modes.quick.bleedPerSecond=0,5'),
    ];
    expect(faultsOf(() => compileOverlays(overlays))).to.have.members([
      'mod/modes.json:2: quick.tickets: expected more than 0, not -1',
      'mod/modes.json:3: quick.tikets: no such field; did you mean "tickets"?',
      'mod/maps/ridge.json:1: size: expected a number, not the text "big"',
      'mod/unit.json:1: no such field; did you mean "units"?',
      '--set modes.quick.bleedPerSecond=0,5: expected a number, not the text "0,5"; a decimal takes a point, not a comma: write 0.5',
    ]);
  });

  it('blames a missing field on the file that began its entry, and a dangling name on its own', () => {
    const incomplete = [file('modes', '{\n"long": {} }'), set('modes.quick.tickets=9')];
    expect(faultsOf(() => compileOverlays(incomplete))).to.include(
      'mod/modes.json:2: long.tickets: missing; expected a number',
    );
    expect(faultsOf(() => compileOverlays([file('rosters', '{ "quick": { "tnak": 1 } }')]))[0]).to.match(
      /^mod\/rosters.json:1: quick.tnak: there is no unit type "tnak"/,
    );
  });

  for (const [setting, meant] of [
    ['equipment.laserDesignator.calls=["atackHelicopter"]', 'attackHelicopter'],
    ['players.classAgainst.armour=enginer', 'engineer'],
    ['sound.voices.truk=lorry', 'truck'],
  ]) {
    it(`refuses the dangling name in ${setting}`, () => {
      expect(faultsOf(() => compileOverlays([set(setting)]))[0]).to.include(`did you mean "${meant}"?`);
    });
  }

  it('refuses a setting with no value, or whose path leads nowhere', () => {
    expect(faultsOf(() => set('modes.quick.tickets'))[0]).to.include('expected PATH=VALUE');
    expect(faultsOf(() => set('modes.quik.tickets=2'))[0]).to.include(
      'modes has no "quik"; did you mean "quick"?',
    );
    expect(faultsOf(() => set('maps.ridge.points[9]=2'))[0]).to.include('maps.ridge.points has no "9"');
  });
});
