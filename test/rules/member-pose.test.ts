import { expect } from 'chai';
import { MemberState, Stance } from '../../src/components/squad.ts';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { hurtMember, suppress } from '../../src/rules/damage.ts';
import { createMemberPose, memberPose } from '../../src/rules/member-pose.ts';
import { canStand } from '../../src/space/footing.ts';
import { content, stage } from '../support/staging.ts';

const poseOf = (world, squad, slot) => memberPose(world, squad, slot, world.tick, createMemberPose());
const squadAtCentre = (more = {}) => [{ type: 'rifleSquad', side: 'coalition', at: [0, 0], ...more }];

describe('the men of a squad', () => {
  it('never outrun a sprint, and keep out of walls, through a fight for a point', () => {
    const match = createMatch(content).run(110);
    const { world } = match;
    const body = { ...content.unitTypes[0].mobility, radius: 0.02 };
    let last = new Map();
    let [fastest, looks, inWalls] = [0, 0, 0];
    for (let step = 0; step < 1500; step++) {
      const now = new Map();
      for (const squad of match.run(0.05).world.lists.fieldedSquads.toArray()) {
        for (let slot = 0; slot < 5; slot++) {
          if (world.slots.state[squad * 5 + slot] !== MemberState.alive) continue;
          const key = `${world.entities.refOf(squad)} ${slot}`;
          const pose = poseOf(world, squad, slot);
          now.set(key, pose);
          if (last.has(key))
            fastest = Math.max(
              fastest,
              Math.hypot(pose.x - last.get(key).x, pose.z - last.get(key).z) / 0.05,
            );
          looks++;
          if (!canStand(world.field, body, pose.x, pose.z)) inWalls++;
        }
      }
      last = now;
    }
    expect(fastest).to.be.within(5, 7.01);
    expect(inWalls / looks).to.be.below(0.002);
  });

  it('lie where they fell while the squad walks on', () => {
    const match = stage({ units: squadAtCentre({ goTo: [0, 200] }) }).run(5);
    const { x, z } = poseOf(match.world, 1, 2);
    hurtMember(match.world, 1, 2, 8, 0);
    const body = poseOf(match.run(10).world, 1, 2);
    expect(body.isFallen).to.equal(true);
    expect(Math.hypot(body.x - x, body.z - z)).to.be.below(1e-3);
  });

  function underFire(map) {
    const match = stage({ map, units: squadAtCentre() });
    for (let second = 0; second < 5; second++) suppress(match.run(1).world, 1, 200, 0);
    return {
      exposure: match.world.squad.exposure[1],
      men: [0, 1, 2, 3, 4].map((slot) => poseOf(match.world, 1, slot)),
    };
  }

  it('go prone under fire in the open, facing the shooter', () => {
    const { exposure, men } = underFire({});
    expect(exposure).to.be.closeTo(0.45, 1e-6);
    for (const { stance, heading } of men) {
      expect(stance).to.equal(Stance.prone);
      expect(heading).to.be.closeTo(Math.PI / 2, 0.02);
    }
  });

  it('crouch behind cover, on its far side from the shooter', () => {
    const { exposure, men } = underFire({ props: [{ kind: 'sandbags', at: [3, 0], size: [1, 14, 1] }] });
    expect(exposure).to.be.closeTo(0.7 * 0.5, 1e-6);
    for (const { stance, x } of men) {
      expect(stance).to.equal(Stance.crouched);
      expect(x).to.be.within(1, 2.5);
    }
  });
});
