import { CARRIED_WEAPONS } from '../../schema/assets.ts';
import { glslFloat } from '../kit/shaders.ts';
import { TEXELS_PER_BONE } from './animation.ts';

/**
 * A soldier is one thin instance. Its sixteen floats hold no matrix but what the shader needs to make one,
 * and to pose the limbs: the script then does no trigonometry, and all of a figure's meshes read one buffer.
 */
export const RECORD_FLOATS = 16;

/** The first `POSE_FLOATS` change only as often as the band's poses do. */
export const POSE_FLOATS = 8;

export const Field = {
  /** Fractional rows of the baked animation, and how much of the first is still mixed in. */
  fromRow: 0,
  row: 1,
  fromShare: 2,
  /** From 0 upright to 1 on the ground, whose slope he then follows. */
  lying: 3,
  kick: 4,
  flinch: 5,
  /** The ground's rise over run, along the map's axes. */
  slopeX: 6,
  slopeZ: 7,
  look: 8,
  x: 12,
  y: 13,
  z: 14,
  heading: 15,
} as const;

const KICK_METRES = 0.03;

/** GLSL that reads the record. */
export const RECORD_CODE = `
#define FROM_ROW world0.x
#define ROW world0.y
#define FROM_SHARE world0.z
#define LYING world0.w
#define KICK world1.x
#define FLINCH world1.y
#define SLOPE world1.zw
#define LOOK int(world2.x)
#define SIDE (LOOK / ${CARRIED_WEAPONS.length})
#define PLACE world3.xyz
#define HEADING world3.w
mat4 standingOnGround(float followsSlope) {
  vec2 forward = vec2(sin(HEADING), cos(HEADING));
  vec2 right = vec2(forward.y, -forward.x);
  vec2 slope = SLOPE * followsSlope;
  return mat4(
    right.x, dot(right, slope), right.y, 0.0,
    0.0, 1.0, 0.0, 0.0,
    forward.x, dot(forward, slope), forward.y, 0.0,
    PLACE, 1.0);
}`;

/** GLSL that poses a vertex, for a surface with a `bones` texture. */
export const POSING_CODE = `${RECORD_CODE}
mat3x4 boneInRow(int bone, int row) {
  ivec2 at = ivec2(bone * ${TEXELS_PER_BONE}, row);
  return mat3x4(
    texelFetch(bones, at, 0), texelFetch(bones, at + ivec2(1, 0), 0), texelFetch(bones, at + ivec2(2, 0), 0));
}
mat3x4 boneBetweenRows(int bone, float row) {
  return boneInRow(bone, int(row)) * (1.0 - fract(row)) + boneInRow(bone, int(row) + 1) * fract(row);
}
mat3x4 posedBone(int bone) {
  mat3x4 now = boneBetweenRows(bone, ROW);
  return FROM_SHARE > 0.0 ? now * (1.0 - FROM_SHARE) + boneBetweenRows(bone, FROM_ROW) * FROM_SHARE : now;
}
void pose(mat3x4 bone, float recoil, inout vec3 at, inout vec3 facing, out mat4 model) {
  at = vec4(at, 1.0) * bone;
  facing = vec4(facing, 0.0) * bone;
  at.z -= ${glslFloat(KICK_METRES)} * KICK * recoil;
  at += FLINCH * smoothstep(0.1, 1.7, at.y + 0.4 * LYING) * vec3(0.03, -0.05, -0.11);
  // Upright, only the feet follow a slope.
  model = standingOnGround(max(LYING, 1.0 - smoothstep(0.1, 0.8, at.y)));
}`;
