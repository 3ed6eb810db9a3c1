import { COALITION } from '../../../components/unit.ts';
import { type Point, ring } from '../../kit/shapes.ts';
import { blend, PALETTE, shade, SIDE_COLOURS, type SideColours } from '../../palette.ts';
import type { Outfit } from '../figure.ts';
import { REST } from './rig.ts';
import { type Corner, hoop, mirrored, on, Tailor } from './tailor.ts';
import { type WeaponDesign, weaponSpike } from './weapons.ts';

const { skin, rubber } = PALETTE;
const ARM_X = REST.shoulder[0];
const LEG_X = REST.hip[0];

/** A ring round the head, whose front is `tilt` higher than its middle. */
function headRing(radius: number, y: number, sides: number, tilt: number): Corner[] {
  return on(
    'head',
    ...ring(radius, y, sides).map(([x, , z]): Point => [x * 0.93, y + (z / radius) * tilt, z]),
  );
}

/** The helmet comes down over the nape, so the face needs no back. */
function helmeted({ gear }: SideColours): Outfit {
  const jaw = on('head', [-0.052, 1.525, 0.088], [0.052, 1.525, 0.088], [0, 1.47, -0.1]);
  const brow = on('head', [-0.092, 1.72, 0.098], [0.092, 1.72, 0.098], [0, 1.68, -0.14]);
  const dome = [headRing(0.148, 1.645, 6, 0.055), headRing(0.118, 1.76, 6, 0.012), on('head', [0, 1.805, 0])];
  return new Tailor('head').tube([jaw, brow], skin).tube(dome, shade(gear, 1.15)).outfit;
}

function capped({ gear }: SideColours): Outfit {
  const jaw = on(
    'head',
    [-0.055, 1.525, 0.088],
    [0.055, 1.525, 0.088],
    [0.055, 1.49, -0.06],
    [-0.055, 1.49, -0.06],
  );
  const band = hoop('head', [0, 1.695, 0], 0.18, 0.2);
  const [left, right, backRight, backLeft] = band;
  const crown = headRing(0.148, 1.775, 8, 0.028).filter(
    (_, index) => index !== 3 && index !== 4 && index !== 0 && index !== 7,
  );
  const top = [...on('head', [0, 1.81, 0.145]), ...crown];
  const cap = shade(gear, 1.25);
  return new Tailor('head')
    .tube([jaw, band], skin)
    .face([left, right, top[0]], cap)
    .face([right, top[1], top[0]], cap)
    .face([right, backRight, top[2], top[1]], cap)
    .face([backRight, backLeft, top[3], top[2]], cap)
    .face([backLeft, left, top[4], top[3]], cap)
    .face([left, top[0], top[4]], cap)
    .face(top, cap)
    .face([left, ...on('head', [-0.06, 1.672, 0.185], [0.06, 1.672, 0.185]), right], rubber).outfit;
}

function torso({ uniform, gear }: SideColours): Outfit {
  const seat = hoop('pelvis', [0, 0.87, 0], 0.36, 0.235);
  const chest = hoop('chest', [0, 1.41, 0.01], 0.43, 0.29);
  const collar = hoop('chest', [0, 1.53, -0.01], 0.2, 0.14);
  const pack = on(
    'chest',
    [-0.15, 1.46, -0.1],
    [0.15, 1.46, -0.1],
    [0.14, 1.41, -0.27],
    [-0.14, 1.41, -0.27],
  );
  const [packLeft, packRight] = on('chest', [-0.15, 1.02, -0.125], [0.15, 1.02, -0.125]);
  const packColour = shade(gear, 0.92);
  return new Tailor('torso')
    .tube([seat, chest, collar], uniform)
    .face(collar, gear)
    .face(pack, packColour)
    .face([packRight, packLeft, pack[3], pack[2]], packColour)
    .face([packRight, pack[2], pack[1]], packColour)
    .face([packLeft, pack[0], pack[3]], packColour).outfit;
}

function rightArm({ uniform }: SideColours): Outfit {
  const wrist = hoop('rightHand', [ARM_X, 0.85, 0], 0.075, 0.085);
  const elbow = hoop('rightElbow', [ARM_X, 1.14, 0], 0.1, 0.11);
  const shoulder = hoop('rightShoulder', [ARM_X, 1.44, 0], 0.135, 0.15);
  return new Tailor('rightArm')
    .tube([on('rightHand', [ARM_X, 0.79, 0]), wrist], skin)
    .tube([wrist, elbow, shoulder, on('rightShoulder', [ARM_X - 0.02, 1.505, 0])], uniform).outfit;
}

function rightLeg({ uniform }: SideColours): Outfit {
  const sole = hoop('rightFoot', [LEG_X, 0, 0.065], 0.115, 0.29);
  const ankle = hoop('rightFoot', [LEG_X, 0.125, -0.005], 0.1, 0.12);
  const knee = hoop('rightKnee', [LEG_X, 0.51, 0.005], 0.145, 0.155);
  const hip = hoop('rightHip', [LEG_X - 0.012, 0.95, 0], 0.175, 0.2);
  return new Tailor('rightLeg').tube([sole, ankle], rubber).tube([ankle, knee, hip], shade(uniform, 0.9))
    .outfit;
}

/** Seven parts of at most 24 triangles. */
export function nearBody(side: number, weapon: WeaponDesign): Outfit {
  const colours = SIDE_COLOURS[side];
  const [arm, leg] = [rightArm(colours), rightLeg(colours)];
  const head = side === COALITION ? helmeted(colours) : capped(colours);
  return [...head, ...torso(colours), ...mirrored(arm), ...arm, ...mirrored(leg), ...leg, ...weapon.outfit];
}

/** A head, a torso with its arms and weapon, and legs: a man here is at most a dozen pixels tall. */
export function midBody(side: number, weapon: WeaponDesign): Outfit {
  const { uniform, gear } = SIDE_COLOURS[side];
  const brim = hoop('head', [0, side === COALITION ? 1.68 : 1.76, 0], 0.25, 0.27);
  const head = new Tailor('head')
    .tube([on('head', [0, 1.42, 0.03]), brim], blend(skin, gear, 0.35))
    .tube([brim, on('head', [0, 1.82, 0])], shade(gear, 1.2));

  const shoulders = hoop('chest', [0, 1.49, -0.03], 0.46, 0.33);
  const trunk = new Tailor('torso')
    .tube([hoop('pelvis', [0, 0.88, 0], 0.36, 0.24), shoulders], blend(uniform, gear, 0.35))
    .face(shoulders, blend(uniform, weapon.accent, 0.5));
  const armTop = on('rightShoulder', [0.14, 1.46, 0.1], [0.32, 1.46, 0], [0.14, 1.46, -0.1]);
  const arm = new Tailor('rightArm').tube([on('rightHand', [ARM_X, 0.8, 0]), armTop], uniform).outfit;

  const legTop = on('rightHip', [0, 0.95, 0.13], [0.23, 0.95, 0], [0, 0.95, -0.13]);
  const knee = on('rightKnee', [0.02, 0.51, 0.1], [0.21, 0.51, 0], [0.02, 0.51, -0.1]);
  const legRings = [on('rightFoot', [LEG_X, -0.08, 0.03]), knee, legTop];
  const leg = new Tailor('rightLeg').tube(legRings, shade(uniform, 0.8)).outfit;
  return [head.outfit, trunk.outfit, mirrored(arm), arm, weaponSpike(weapon), mirrored(leg), leg].flat();
}

/** One box. */
export function farBody(side: number): Outfit {
  const colour = shade(SIDE_COLOURS[side].uniform, 0.9);
  const [feet, top] = [hoop('whole', [0, 0, 0], 0.42, 0.3), hoop('whole', [0, 1.78, 0], 0.46, 0.3)];
  return new Tailor('torso').face(feet.toReversed(), colour).tube([feet, top], colour).face(top, colour)
    .outfit;
}
