import type { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Phase, StartUp } from '../../components/arena.ts';
import { clamp, HALF_PI, lerp, smoothstep, wrapAngle } from '../../engine/maths.ts';
import { secondsIn } from '../../engine/time.ts';
import { createVector } from '../../engine/vector.ts';
import { abilityAt, NO_USE } from '../../rules/arena/abilities.ts';
import { type ArenaWorld, spawnerOf } from '../../rules/arena/world.ts';
import { MOTIONS } from '../../schema/arena/abilities.ts';
import type { MonsterLook } from '../../schema/arena/monsters.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { placeAtMoment } from '../kit/place-at-moment.ts';
import { glslVec3 } from '../kit/shaders.ts';
import { Surface } from '../kit/surface.ts';
import { floatTexture } from '../kit/textures.ts';
import {
  type BakedAnimation,
  type Clip,
  FALL_SECONDS,
  rowAt,
  TEXELS_PER_BONE,
} from '../puppets/animation.ts';
import { secondsSince, temperOf } from '../puppets/animator.ts';
import { Field, POSING_CODE, RECORD_FLOATS } from '../puppets/instance-record.ts';
import { Bone } from '../puppets/soldier/rig.ts';
import type { Stage } from '../stage.ts';
import { phaseShareOf, shownUseOf } from './casting.ts';
import { bakeRepertoire, MonsterClip, RECOVERY, RELEASE } from './monster-motions.ts';
import { buildMonster, colourFrom } from './monster-parts.ts';

const RIG_HEIGHT = 1.8;
/** At this speed and above, its legs are wholly those of the run. */
const RUNNING_SPEED = 3;
const FLINCH_SECONDS = 0.16;
const STROKE_SECONDS = 0.3;

/** `gait` is the legs' own row, their share of it, their turn from the body, and the figure's scale. */
const VERTEX = `
int joint = int(position.y > rig.z ? rig.x : rig.y);
mat3x4 bone = posedBone(joint);
bool isLeg = joint >= ${Bone.leftHip};
if (isLeg) bone += (boneBetweenRows(joint, gait.x) - bone) * gait.y;
pose(bone, 0.0, localPosition, localNormal, model);
if (isLeg) localPosition.xz *= mat2(cos(gait.z), sin(gait.z), -sin(gait.z), cos(gait.z));
localPosition *= gait.w;
vMood = vec4(rig.w, mood.x, FLINCH, mood.y * 2.6 - 0.2 - (joint == ${Bone.weapon} ? 1.0 : position.y));
vFacing = mat3(model) * localNormal;`;

/** It is lit from within as it winds up, flashes when hit, and comes and goes from the feet up in a band of light. */
const fragmentFor = (look: MonsterLook): string => `
if (vMood.w < 0.0) discard;
const vec3 LIGHT = ${glslVec3(colourFrom(look.glow).map((channel) => channel * channel))};
float rim = pow(1.0 - abs(dot(normalize(vFacing), normalize(cameraPosition - place))), 3.0);
ambient *= 1.5;
glow = LIGHT * (vMood.x * (1.3 + 3.0 * vMood.y) + rim * (0.06 + 0.6 * vMood.y) + 3.0 * (1.0 - smoothstep(0.0, 0.2, vMood.w)));
glow += vec3(0.3, 0.25, 0.2) * vMood.z;`;

interface Repertoire {
  readonly clips: readonly Clip[];
  readonly bones: RawTexture;
}

interface Troupe extends Repertoire {
  readonly batch: InstanceBatch;
}

/** Every monster, with a draw call for each look. They are posed on the soldier's rig, as puppets are. */
export class Monsters {
  private readonly troupes = new Map<string, Troupe>();
  /** By spawner. */
  private readonly troupeOf: readonly Troupe[];
  private readonly place = createVector();

  constructor(
    stage: Stage,
    private readonly world: ArenaWorld,
  ) {
    const [unarmed, withRifle] = [false, true].map((hasRifle) => upload(stage, bakeRepertoire(hasRifle)));
    this.troupeOf = world.arena.spawners.map(({ type: { look } }) => {
      const key = JSON.stringify(look);
      const troupe =
        this.troupes.get(key) ?? createTroupe(stage, look, look.weapon === 'rifle' ? withRifle : unarmed);
      this.troupes.set(key, troupe);
      return troupe;
    });
  }

  update(moment: number): void {
    const { ids, count } = this.world.lists.monsters;
    for (const { batch } of this.troupes.values()) batch.begin();
    for (let i = 0; i < count; i++) this.pose(ids[i], moment);
    for (const { batch } of this.troupes.values()) {
      batch.end();
      // Never none: Babylon would then prepare the shader without the record that it reads.
      batch.mesh.thinInstanceCount ||= 1;
    }
  }

  private pose(id: number, moment: number): void {
    const { world, place } = this;
    const { motion, transform, legs, monster } = world;
    const { index, type } = spawnerOf(world, id);
    const { batch, clips } = this.troupeOf[index];
    const instance = batch.add(0, 0, 0);
    const at = instance * RECORD_FLOATS;
    const record = batch.data('matrix').fill(0, at, at + RECORD_FLOATS);
    const scale = type.height / RIG_HEIGHT;
    const use = shownUseOf(world, id);
    const speed = Math.hypot(motion.x[id], motion.z[id]);
    const stride = Math.min(1, speed / RUNNING_SPEED);
    const bearing = speed > 0 ? wrapAngle(Math.atan2(motion.x[id], motion.z[id]) - transform.heading[id]) : 0;
    const isBacking = Math.abs(bearing) > HALF_PI + 0.2;
    const cycle = (legs.metresWalked[id] / (clips[MonsterClip.run].stride * scale * 0.8)) % 1;
    const legRow = rowAt(clips[MonsterClip.run], isBacking ? 1 - cycle : cycle);
    const hover =
      type.look.build === 'robed' && !world.fallen.has[id]
        ? 0.06 * scale * Math.sin(secondsIn(moment) * 2)
        : 0;

    placeAtMoment(world, id, moment, place);
    record[at + Field.x] = place.x;
    record[at + Field.y] = place.y + hover;
    record[at + Field.z] = place.z;
    record[at + Field.heading] = transform.heading[id] + motion.turnRate[id] * secondsIn(moment - world.tick);
    record[at + Field.row] = this.rowOf(id, use, clips, moment);
    record[at + Field.fromRow] = legRow;
    record[at + Field.fromShare] = use === NO_USE && type.look.build === 'hulking' ? stride * 0.6 : 0;
    record[at + Field.flinch] =
      Math.max(0, 1 - secondsSince(monster.hurtTick[id], moment) / FLINCH_SECONDS) / scale ** 3;
    const legTurn = clamp(isBacking ? wrapAngle(bearing + Math.PI) : bearing, -0.9, 0.9) * stride;
    batch.set('gait', instance, legRow, stride, legTurn, scale);
    const charge =
      use !== NO_USE && world.abilities.phase[use] === Phase.windUp ? phaseShareOf(world, use, moment) : 0;
    batch.set('mood', instance, charge, this.presenceOf(id, use, moment));
  }

  private rowOf(id: number, use: number, clips: readonly Clip[], moment: number): number {
    const { world } = this;
    if (world.fallen.has[id])
      return rowAt(clips[MonsterClip.fall], secondsSince(world.fallen.diedTick[id], moment) / FALL_SECONDS);
    if (use === NO_USE) {
      const clip = clips[world.legs.isCrouched[id] ? MonsterClip.crouch : MonsterClip.ready];
      return rowAt(clip, (secondsIn(moment) / clip.seconds + temperOf(id)) % 1);
    }
    const { cue, activeSeconds } = abilityAt(world, use);
    const clip = clips[MonsterClip.firstMotion + MOTIONS.indexOf(cue.motion)];
    const share = phaseShareOf(world, use, moment);
    const phase = world.abilities.phase[use];
    if (phase === Phase.windUp) return rowAt(clip, share * RELEASE);
    if (phase === Phase.recovery) return rowAt(clip, lerp(activeSeconds > 0 ? RECOVERY : RELEASE, 1, share));
    return rowAt(
      clip,
      lerp(RELEASE, RECOVERY, Math.min(1, share * Math.max(1, activeSeconds / STROKE_SECONDS))),
    );
  }

  /** From 0, when none of it is there, to 1. */
  private presenceOf(id: number, use: number, moment: number): number {
    const { world } = this;
    const { arrivalSeconds, corpseSeconds } = world.arena.rules;
    if (world.fallen.has[id])
      return (
        1 -
        smoothstep(corpseSeconds * 0.4, corpseSeconds * 0.8, secondsSince(world.fallen.diedTick[id], moment))
      );
    if (world.monster.state[id] !== StartUp.ready)
      return smoothstep(0, arrivalSeconds, secondsIn(moment - world.monster.spawnedTick[id]));
    if (use === NO_USE || abilityAt(world, use).action.type !== 'teleport') return 1;
    const share = phaseShareOf(world, use, moment);
    return world.abilities.phase[use] === Phase.windUp
      ? 1 - smoothstep(0.4, 1, share)
      : smoothstep(0, 0.5, share);
  }
}

function upload({ scene }: Stage, { texels, boneCount, clips }: BakedAnimation): Repertoire {
  return { clips, bones: floatTexture(scene, texels, boneCount * TEXELS_PER_BONE, 4) };
}

function createTroupe(stage: Stage, look: MonsterLook, repertoire: Repertoire): Troupe {
  const surface = new Surface('monsters', stage, {
    attributes: { rig: 'vec4', gait: 'vec4', mood: 'vec2' },
    uniforms: { bones: 'sampler2D' },
    varyings: { vMood: 'vec4', vFacing: 'vec3' },
    bind: (effect): void => void effect.setTexture('bones', repertoire.bones),
    vertexFunctions: POSING_CODE,
    vertex: VERTEX,
    fragment: fragmentFor(look),
    twoSided: true,
  });
  const mesh = buildMonster(look).toMesh('monsters', surface);
  stage.castShadows(mesh);
  return { ...repertoire, batch: new InstanceBatch(mesh, 16, { gait: 4, mood: 2 }) };
}
