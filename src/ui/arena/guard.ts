import { Phase } from '../../components/arena.ts';
import { TWO_PI } from '../../engine/maths.ts';
import { noiseOf } from '../../engine/random.ts';
import { secondsIn } from '../../engine/time.ts';
import type { Battle } from '../../modes/battle-world.ts';
import { abilityAt, endOfUses, firstUseOf } from '../../rules/arena/abilities.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';
import { phaseShareOf } from '../../view/arena/casting.ts';
import type { Pen } from '../canvas.ts';
import { INK } from '../theme.ts';

const RAISING_SECONDS = 0.1;
const PARRY_SECONDS = 0.3;
/** Shares of the screen's height. */
const SHIELD = { radius: 0.56, cell: 0.075 };
const RUSH_LINES = 36;

/** When the player last turned a blow aside. */
export class Parries {
  tick = -Infinity;

  constructor(match: Battle) {
    const { world } = match;
    match.listen(({ type, subject }) => {
      if (type === 'parried' && world.soldier.has[subject]) this.tick = world.tick;
    });
  }
}

/** His own dodge and block, as he sees them. */
export function drawGuard(pen: Pen, world: ArenaWorld, id: number, parries: Parries): void {
  const { abilities, tick } = world;
  const sinceParry = secondsIn(tick - parries.tick);
  const flash = sinceParry < 0 ? 0 : Math.max(0, 1 - sinceParry / PARRY_SECONDS);
  pen.save();
  pen.translate(pen.canvas.clientWidth / 2, pen.canvas.clientHeight / 2);
  for (let use = firstUseOf(id); use < endOfUses(world, id); use++) {
    if (abilities.phase[use] !== Phase.active) continue;
    const { action, damageTaken, cue } = abilityAt(world, use);
    const raised = Math.min(1, secondsIn(tick - abilities.fromTick[use]) / RAISING_SECONDS);
    if (action.type === 'dash') drawRush(pen, phaseShareOf(world, use, tick), flash);
    else if (damageTaken) drawShield(pen, cue.colour, raised, flash);
  }
  pen.restore();
}

function traceHexagon(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  for (let corner = 0; corner < 6; corner++)
    pen.lineTo(x + radius * Math.cos((corner * TWO_PI) / 6), y + radius * Math.sin((corner * TWO_PI) / 6));
  pen.closePath();
}

/** A honeycomb of light, which is clear in the middle so that he can see what comes. */
function drawShield(pen: Pen, colour: string, raised: number, flash: number): void {
  const cell = pen.canvas.clientHeight * SHIELD.cell;
  const reach = pen.canvas.clientHeight * SHIELD.radius * raised;
  const rings = Math.ceil(reach / cell);
  pen.fillStyle = pen.strokeStyle = flash > 0.6 ? INK.light : colour;
  pen.lineWidth = 2;
  for (let q = -rings; q <= rings; q++) {
    for (let r = -rings; r <= rings; r++) {
      const [x, y] = [cell * 1.5 * q, cell * Math.sqrt(3) * (r + q / 2)];
      const outward = Math.hypot(x * 0.8, y) / reach;
      if (!(outward <= 1)) continue;
      const strength = outward ** 3 * 0.8 + flash * 0.4;
      traceHexagon(pen, x, y, cell * 0.92);
      pen.globalAlpha = Math.min(1, 0.08 + strength);
      pen.stroke();
      pen.globalAlpha = 0.05 + strength * 0.3;
      pen.fill();
    }
  }
}

function drawRush(pen: Pen, share: number, flash: number): void {
  const { clientWidth, clientHeight } = pen.canvas;
  pen.beginPath();
  for (let line = 0; line < RUSH_LINES; line++) {
    const angle = ((line + noiseOf(line, 0)) * TWO_PI) / RUSH_LINES;
    const [x, y] = [(Math.cos(angle) * clientWidth) / 2, (Math.sin(angle) * clientHeight) / 2];
    const from = 0.6 + 0.3 * noiseOf(line, 1) + 0.3 * share;
    pen.moveTo(x * from, y * from);
    pen.lineTo(x * (from + 0.35), y * (from + 0.35));
  }
  pen.globalAlpha = 0.5 * Math.sin(share * Math.PI) + 0.4 * flash;
  Object.assign(pen, { strokeStyle: flash > 0 ? INK.signal : INK.light, lineWidth: 2 }).stroke();
}
