import { Phase } from '../../components/arena.ts';
import { secondsIn } from '../../engine/time.ts';
import { createVector } from '../../engine/vector.ts';
import { abilityAt, NO_USE } from '../../rules/arena/abilities.ts';
import { partOf } from '../../rules/arena/fighters.ts';
import { type ArenaWorld, monsterTypeOf } from '../../rules/arena/world.ts';
import { Attribute } from '../../schema/arena/abilities.ts';
import { phaseShareOf, shownUseOf } from '../../view/arena/casting.ts';
import { halfHeightOf, seenFrom, type Shot } from '../../view/camera/shot.ts';
import { type Pen, strokeEdged } from '../canvas.ts';
import { INK } from '../theme.ts';
import { shareOf } from './readings.ts';

const BAR = { seconds: 2.5, width: 40, height: 4, shareOfHeight: 1.15 };
const ARROW = { shareOfHeight: 0.31, pixels: 7, bossPixels: 16, swellPixels: 9 };
/** More would tell him nothing. */
const MOST_ARROWS = 24;

/** A bar over each monster that was lately hurt, and an arrow toward each enemy that is out of the picture. */
export function drawThreats(pen: Pen, world: ArenaWorld, shot: Shot): void {
  const { clientWidth, clientHeight } = pen.canvas;
  const { ids, count } = world.lists.active;
  const at = createVector();
  let arrows = 0;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    const { isBoss, team } = monsterTypeOf(world, id);
    partOf(world, id, BAR.shareOfHeight, at);
    const bearing = Math.atan2(at.x - shot.x, at.z - shot.z) - shot.heading;
    const { x, y, z } = seenFrom(shot, at.x, at.y, at.z, at);
    const pixels = clientHeight / 2 / halfHeightOf(shot) / z;
    if (z <= 0 || Math.abs(x * pixels) > clientWidth / 2) {
      if (shot.isFirstPerson && team === 'enemies' && arrows++ < MOST_ARROWS)
        drawArrow(pen, world, id, bearing);
    } else if (!isBoss && secondsIn(world.tick - world.monster.hurtTick[id]) < BAR.seconds) {
      drawBar(
        pen,
        clientWidth / 2 + x * pixels,
        clientHeight / 2 - y * pixels,
        shareOf(world, id, Attribute.health),
      );
    }
  }
}

function drawBar(pen: Pen, x: number, y: number, share: number): void {
  if (share === 1) return;
  pen.fillStyle = INK.dark;
  pen.fillRect(x - BAR.width / 2 - 1, y - 1, BAR.width + 2, BAR.height + 2);
  pen.fillStyle = INK.danger;
  pen.fillRect(x - BAR.width / 2, y, BAR.width * share, BAR.height);
}

/** Up is ahead. It swells, in the ability's colour, as the monster winds up. */
function drawArrow(pen: Pen, world: ArenaWorld, id: number, bearing: number): void {
  const { clientWidth, clientHeight } = pen.canvas;
  const { isBoss, look } = monsterTypeOf(world, id);
  const use = shownUseOf(world, id);
  const isWindingUp = use !== NO_USE && world.abilities.phase[use] === Phase.windUp;
  const swell = isWindingUp ? ARROW.swellPixels * (0.4 + 0.6 * phaseShareOf(world, use, world.tick)) : 0;
  const size = (isBoss ? ARROW.bossPixels : ARROW.pixels) + swell;
  const colour = isWindingUp ? abilityAt(world, use).cue.colour : isBoss ? look.glow : INK.light;
  pen.save();
  pen.translate(clientWidth / 2, clientHeight / 2);
  pen.rotate(bearing);
  pen.translate(0, -clientHeight * ARROW.shareOfHeight);
  pen.globalAlpha = isWindingUp || isBoss ? 1 : 0.55;
  pen.beginPath();
  pen.moveTo(-size, size * 0.4);
  pen.lineTo(0, -size * 0.5);
  pen.lineTo(size, size * 0.4);
  strokeEdged(pen, colour, size / 3);
  pen.restore();
}
