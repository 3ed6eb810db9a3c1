import { expect } from 'chai';
import { forcesOf } from '../../src/modes/conquest/forces.ts';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { playerOf } from '../../src/rules/player/presence.ts';
import { adviceOn } from '../../src/ui/hud/kit-prompt.tsx';
import { Kills } from '../../src/ui/kills.ts';
import { content, stage } from '../support/staging.ts';

describe('the prompt for what he holds', () => {
  function advice(playerClass: string, step: object, seconds: number, units = []) {
    const player = { class: playerClass, at: [0, 0], heading: 0, script: [{ time: 0, ...step }] };
    const { world } = stage({ map: { size: 1000 }, units, player }).run(seconds);
    return adviceOn(world, playerOf(world), content.text.kit);
  }
  const truck = (side: string, z: number) => [{ type: 'truck', side, at: [0, z], holdFire: true }];

  it('says how to use everything that is more than pointed and fired', () => {
    for (const { id, equipmentTypes } of content.classTypes) {
      equipmentTypes.forEach((type, index) => {
        const words = advice(id, { slot: index + 1 }, 0.1)?.words;
        expect(Boolean(words), type.id).to.equal(type.kind !== 'launcher' || type.lock !== undefined);
      });
    }
  });

  it('names the target, and shows how far the work has gone', () => {
    const spotting = advice('recon', { slot: 1, aim: true }, 1.2, truck('vpa', 200));
    expect(spotting.words).to.equal('Spotting: Truck');
    expect(spotting.share).to.be.within(0.1, 0.9);
    expect(advice('engineer', { slot: 2 }, 1, truck('coalition', 5))).to.eql({
      words: 'Repair: Truck',
      action: 'fire',
      share: 1,
    });
  });

  it('shows his breath running out in the scope', () => {
    expect(advice('recon', { aim: true, holdBreath: true }, 2.5).share).to.be.closeTo(0.5, 0.05);
    expect(advice('recon', { aim: true, holdBreath: true }, 5.5).words).to.equal('Out of breath');
  });
});

describe('the kill feed and scoreboard', () => {
  it('credit a unit with each man, and tell only of the squad’s end', () => {
    const units = [
      { type: 'machineGunSquad', side: 'coalition', at: [0, 0] },
      { type: 'rifleSquad', side: 'vpa', at: [0, 30], holdFire: true },
    ];
    const match = stage({ map: { size: 500 }, units });
    const kills = new Kills(match.world);
    match.listen((event) => kills.hear(event));
    expect(kills.leaders(1, 5).map(({ name }) => name)).to.eql(['Rifle squad']);
    match.run(120);
    expect(kills.leaders(0, 5).map(({ name, kills }) => [name, kills])).to.eql([['Machine-gun squad', 5]]);
    expect(kills.latest.map(({ by, victim }) => [by.name, victim.name])).to.eql([
      ['Machine-gun squad', 'Rifle squad'],
    ]);
  });
});

describe('the menu', () => {
  it('counts the soldiers and vehicles that the match will have', () => {
    const { units } = createMatch(content, { mode: 'quick', scale: 2 }).report();
    expect(forcesOf(content, 'quick', 2)).to.eql({
      soldiers: units.reduce((sum, { members }) => sum + members, 0),
      vehicles: units.filter(({ members }) => members === 0).length,
    });
  });
});
