import { noiseOf } from '../../engine/random.ts';
import { createVector, setVector, type Vector } from '../../engine/vector.ts';
import { Streaks } from '../effects/streaks.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Model } from '../kit/model.ts';
import { panel } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { blend, type Colour, PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';

export const Mark = { ring: 0, strip: 1, fan: 2, shadow: 3 } as const;

const ORB_VERTEX = `
vec3 centre = model[3].xyz;
vec3 toEye = normalize(cameraPosition - centre);
vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), toEye));
localPosition = centre + (right * position.x + cross(toEye, right) * position.y) * model[1].y;
model = mat4(1.0);
vAcross = position.xy;`;

const ORB_FRAGMENT = `
float heart = max(0.0, 1.0 - length(vAcross));
glow = colour.rgb * colour.rgb * heart * 1.6 + vec3(1.6, 1.5, 1.2) * pow(heart, 4.0) * colour.a;
colour.a *= smoothstep(0.0, 0.75, heart) * smoothstep(0.3, 1.5, distance(place, cameraPosition));`;

/** `vMark` is its kind, how far it has filled, its arc or half width, and its reach in metres. */
const MARK_FRAGMENT = `
float reach = length(vAcross);
float along = vMark.x == ${Mark.strip}.0 ? vAcross.y * 0.5 + 0.5 : reach;
float inside = (1.0 - reach) * vMark.w;
if (vMark.x == ${Mark.strip}.0) inside = (1.0 - abs(vAcross.x)) * vMark.z;
if (vMark.x == ${Mark.fan}.0) inside = min(inside, (vMark.z - abs(atan(vAcross.x, vAcross.y))) * reach * vMark.w);
if (inside < 0.0) discard;
float edge = 1.0 - smoothstep(0.08, 0.16, inside);
float ripple = pow(fract(along * vMark.w * 0.5 - vMark.y * 4.0), 5.0);
float strength = max(edge, 0.2 + 0.3 * vMark.y + 0.45 * ripple);
glow = colour.rgb * colour.rgb * (edge + ripple * 0.6);
colour.a *= vMark.x == ${Mark.shadow}.0 ? 1.0 - smoothstep(0.2, 1.0, reach) : strength;`;

/** What magic is drawn with: balls of light, marks that lie level, and lines. `begin()`, add to it, `end()`. */
export class Lights {
  readonly streaks: Streaks;
  private readonly marks: InstanceBatch;
  private readonly orbs: InstanceBatch;
  private readonly joints = [createVector(), createVector()];

  constructor(stage: Stage) {
    const common = { unlit: true, blend: 'alpha', twoSided: true } as const;
    const marks = new Surface('marks', stage, {
      ...common,
      attributes: { mark: 'vec4' },
      varyings: { vAcross: 'vec2', vMark: 'vec4' },
      vertex: 'vAcross = position.xy; vMark = mark; localPosition = position.xzy;',
      fragment: MARK_FRAGMENT.replaceAll('vMark.x ==', 'round(vMark.x) =='),
    });
    const orbs = new Surface('orbs', stage, {
      ...common,
      varyings: { vAcross: 'vec2' },
      vertex: ORB_VERTEX,
      fragment: ORB_FRAGMENT,
    });
    const square = new Model().add(panel(2, 2), PALETTE.white);
    this.marks = new InstanceBatch(square.toMesh('marks', marks), 32, { mark: 4 });
    this.marks.mesh.alphaIndex = 0;
    this.orbs = new InstanceBatch(square.toMesh('orbs', orbs), 128);
    this.streaks = new Streaks(stage);
  }

  begin(): void {
    this.marks.begin();
    this.orbs.begin();
    this.streaks.begin();
  }

  end(): void {
    this.marks.end();
    this.orbs.end();
    this.streaks.end();
  }

  orb({ x, y, z }: Vector, radius: number, colour: Colour, opacity = 1): void {
    this.orbs.setColour(this.orbs.add(x, y, z, 0, radius), colour, opacity);
  }

  /** `size` is a fan's arc to either side, or a strip's half width. A strip runs `reach` ahead of its place. */
  mark(
    kind: number,
    at: Vector,
    heading: number,
    reach: number,
    size: number,
    filled: number,
    colour: Colour,
    opacity = 1,
  ): void {
    const ahead = kind === Mark.strip ? reach / 2 : 0;
    const [x, z] = [at.x + Math.sin(heading) * ahead, at.z + Math.cos(heading) * ahead];
    const index = this.marks.add(x, at.y, z, heading, ahead > 0 ? size : reach, 1, ahead || reach);
    this.marks.setColour(index, colour, opacity);
    this.marks.set('mark', index, kind, filled, size, reach);
  }

  /** A jagged line, whose kinks are `stray` metres at the most and the same for the same seed. */
  bolt(
    from: Vector,
    to: Vector,
    kinks: number,
    stray: number,
    halfWidth: number,
    colour: Colour,
    seed: number,
  ): void {
    const [last, next] = this.joints;
    const core = blend(colour, PALETTE.white, 0.55);
    setVector(last, from.x, from.y, from.z);
    for (let kink = 1; kink <= kinks; kink++) {
      const share = kink / kinks;
      const off = kink < kinks ? stray * 2 : 0;
      next.x = from.x + (to.x - from.x) * share + (noiseOf(seed, kink * 3) - 0.5) * off;
      next.y = from.y + (to.y - from.y) * share + (noiseOf(seed, kink * 3 + 1) - 0.5) * off;
      next.z = from.z + (to.z - from.z) * share + (noiseOf(seed, kink * 3 + 2) - 0.5) * off;
      // A streak fades toward its tail, so one goes each way.
      this.streaks.add(last, next, halfWidth * 1.5, colour);
      this.streaks.add(next, last, halfWidth, core);
      setVector(last, next.x, next.y, next.z);
    }
  }
}
