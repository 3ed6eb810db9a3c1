import { equipmentInHand } from '../../rules/player/kit.ts';
import { halfHeightOf, type Shot } from '../../view/camera/shot.ts';
import { type Pen, strokeEdged } from '../canvas.ts';
import type { Feed } from '../feed.ts';
import type { News } from '../news.ts';
import { INK } from '../theme.ts';

const BAR_PIXELS = 8;
const HIT = { seconds: 0.25, from: 6, to: 12, width: 2, colour: INK.light };
const KILL = { seconds: 0.6, from: 7, to: 19, width: 4.5, colour: INK.signal };
const WOUND = { seconds: 2, shareOfHeight: 0.24, halfArc: 0.3 };

/** How far from the middle of a screen a shot at the edge of the spread lands. */
export function spreadPixels(spread: number, shot: Shot, screenHeight: number): number {
  return (Math.tan(spread) / halfHeightOf(shot)) * (screenHeight / 2);
}

function centre(pen: Pen): void {
  pen.save();
  pen.translate(Math.round(pen.canvas.clientWidth / 2), Math.round(pen.canvas.clientHeight / 2));
}

/** Four bars as wide apart as a gun's spread, or a dot for anything else. */
export function drawCrosshair(pen: Pen, { world, soldier }: Feed, shot: Shot): void {
  const { gun, gait } = world;
  const gap = spreadPixels(gun.spread[soldier], shot, pen.canvas.clientHeight);
  centre(pen);
  if (equipmentInHand(world, soldier)) {
    pen.beginPath();
    pen.arc(0, 0, 1.5, 0, Math.PI * 2);
  } else {
    // On the sights, the gun's own take over.
    pen.globalAlpha = gait.isSprinting[soldier] ? 0.25 : 1 - gun.aimShare[soldier];
    drawSpokes(pen, 0, gap, gap + BAR_PIXELS);
  }
  strokeEdged(pen, INK.light, 2);
  pen.restore();
}

/** Hit marks, and where damage came from. */
export function drawFeedback(pen: Pen, news: News, shot: Shot): void {
  centre(pen);
  const isKill = news.secondsSince(news.killTick) < KILL.seconds;
  const mark = isKill ? KILL : HIT;
  pen.globalAlpha = fade(news.secondsSince(isKill ? news.killTick : news.hitTick), mark.seconds);
  drawSpokes(pen, Math.PI / 4, mark.from, mark.to);
  strokeEdged(pen, mark.colour, mark.width);

  drawWounds(pen, news, shot, pen.canvas.clientHeight * WOUND.shareOfHeight);
  pen.restore();
}

/** Full for the first half of its time. */
function fade(age: number, seconds: number): number {
  return Math.max(0, Math.min(1, 2 - (2 * age) / seconds));
}

function drawSpokes(pen: Pen, firstAngle: number, from: number, to: number): void {
  pen.beginPath();
  for (let spoke = 0; spoke < 4; spoke++) {
    const angle = firstAngle + (spoke * Math.PI) / 2;
    pen.moveTo(Math.cos(angle) * from, Math.sin(angle) * from);
    pen.lineTo(Math.cos(angle) * to, Math.sin(angle) * to);
  }
}

/** A barbed arc toward each attacker; up is ahead. */
function drawWounds(pen: Pen, news: News, shot: Shot, radius: number): void {
  for (const { x, z, tick } of news.wounds) {
    const angle = Math.atan2(x - shot.x, z - shot.z) - shot.heading - Math.PI / 2;
    pen.globalAlpha = fade(news.secondsSince(tick), WOUND.seconds);
    pen.beginPath();
    pen.arc(0, 0, radius, angle - WOUND.halfArc, angle + WOUND.halfArc);
    pen.arc(0, 0, radius + 5, angle + WOUND.halfArc, angle + WOUND.halfArc / 4, true);
    pen.lineTo(Math.cos(angle) * (radius + 18), Math.sin(angle) * (radius + 18));
    pen.arc(0, 0, radius + 5, angle - WOUND.halfArc / 4, angle - WOUND.halfArc, true);
    pen.closePath();
    strokeEdged(pen, INK.danger, 1);
    pen.fillStyle = INK.danger;
    pen.fill();
  }
}
