import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TICK_SECONDS } from '../../engine/time.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { rod } from '../kit/forms.ts';
import { Model } from '../kit/model.ts';
import { placeAtMoment } from '../kit/place-at-moment.ts';
import { type Face, type Point, ring } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { PALETTE, shade, SIDE_COLOURS } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { REST } from './soldier/rig.ts';

const GORES = 16;
/** As `[radius, y]` above his shoulders, from the hem up to the vent. */
// prettier-ignore
const CANOPY = [[3, 4.7], [3.15, 5.3], [2.7, 6.15], [1.7, 6.8], [0.35, 7.05]];
/** A strap rises from each shoulder, behind his eyes, to where the lines of that side meet. */
const STRAP = { from: [0.17, 0, -0.1], to: [0.34, 0.9, -0.08] } as const;
const SWAY = { radians: 0.05, perSecond: 1.3 };

/** Sunlight comes through the cloth. */
const FRAGMENT = 'ambient += SUNLIGHT * 0.3; shadow *= 0.5;';

function buildParachute(side: number): Model {
  const model = new Model();
  const stripes = [PALETTE.neutral, SIDE_COLOURS[side].gear];
  const rings = CANOPY.map(([radius, y]) => ring(radius, y, GORES));
  const top = (hand: number): Point => [STRAP.to[0] * hand, STRAP.to[1], STRAP.to[2]];
  rings[0].forEach((hem, gore) => {
    const next = (gore + 1) % GORES;
    const panels = rings
      .slice(1)
      .map((upper, tier): Face => [rings[tier][gore], rings[tier][next], upper[next], upper[gore]]);
    model.add([...panels, ...panels.map((panel) => panel.toReversed())], stripes[gore % 2]);
    model.add(rod(top(Math.sign(hem[0])), hem, 0.004, 0.014, 3), shade(PALETTE.neutral, 0.6));
  });
  return model.addPair(rod(STRAP.from, STRAP.to, 0.016), PALETTE.canvas);
}

/** The canopy and lines over a player who has left an aircraft. */
export class Parachute {
  private readonly mesh: Mesh;

  constructor(
    stage: Stage,
    private readonly world: BattleWorld,
  ) {
    const surface = new Surface('parachute', stage, { fragment: FRAGMENT });
    this.mesh = buildParachute(world.setup.playerSide).toMesh('parachute', surface);
    this.mesh.isVisible = false;
    stage.castShadows(this.mesh);
  }

  update(moment: number): void {
    const { mesh, world } = this;
    const { ids, count } = world.lists.parachuting;
    mesh.isVisible = count > 0;
    if (count === 0) return;
    const phase = moment * TICK_SECONDS * SWAY.perSecond;
    const belowEyes = REST.head[1] - REST.shoulder[1];
    placeAtMoment(world, ids[0], moment, mesh.position).y += world.posture.eyeHeight[ids[0]] - belowEyes;
    mesh.rotation.set(
      Math.sin(phase * 0.7) * SWAY.radians,
      world.transform.heading[ids[0]],
      Math.sin(phase) * SWAY.radians,
    );
  }
}
