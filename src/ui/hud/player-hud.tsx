import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FULL_VALUE } from '../../components/match.ts';
import { secondsIn } from '../../engine/time.ts';
import type { Touchscreen } from '../../input/touchscreen.ts';
import { bySide, NO_POINT, pointAt } from '../../rules/points.ts';
import { type BattleWorld, enemyOf } from '../../rules/world.ts';
import { fill, type Text } from '../../schema/text.ts';
import type { Shot } from '../../view/camera/shot.ts';
import { freshPen, type Pen } from '../canvas.ts';
import { useDevices } from '../devices.ts';
import type { Feed } from '../feed.ts';
import { Meter, Painting, SideEmblem } from '../parts.tsx';
import { Awards, RadioTraffic } from '../radio/radio-traffic.tsx';
import { leaderAt } from '../symbols.ts';
import { useText } from '../text.ts';
import { emblemOf } from '../theme.ts';
import { TouchButton, TouchControls } from '../touch/touch-controls.tsx';
import { Hurt } from './gauges.tsx';
import { KillFeed } from './kill-feed.tsx';
import { Markers } from './markers.ts';
import { Minimap } from './minimap.tsx';
import { drawFeedback } from './reticle.ts';
import { Scoreboard } from './scoreboard.tsx';
import { Notices, Scoreline } from './scoreline.tsx';

const MINIMAP_METRES = 640;

export interface HudProps {
  readonly feed: Feed;
  readonly shot: Shot;
  readonly touch: Touchscreen;
  readonly hasPointer: ReadonlySignal<boolean>;
}

interface PlayerHudProps extends HudProps {
  /** Draws what he aims by, every frame. */
  readonly paint: (pen: Pen, markers: Markers) => void;
  readonly minimapMetres?: number;
  /** `TouchButton`s. */
  readonly buttons: ComponentChildren;
  readonly prompts: ComponentChildren;
  /** Gauges. */
  readonly children: ComponentChildren;
}

/** What the player sees wherever he fights from. */
export function PlayerHud(props: PlayerHudProps): JSX.Element {
  const { feed, shot, touch, hasPointer, minimapMetres = MINIMAP_METRES } = props;
  const { hud } = useText();
  const hasMouse = useDevices().inUse.value === 'keyboard';
  const side = feed.world.setup.playerSide;
  const markers = useMemo(() => new Markers(feed.world, shot), [feed, shot]);
  const paint = (canvas: HTMLCanvasElement): void => {
    const pen = freshPen(canvas);
    markers.drawUnits(pen, side);
    markers.drawPlaced(pen);
    markers.drawPoints(pen);
    markers.drawWaypoints(pen);
    props.paint(pen, markers);
    drawFeedback(pen, feed.news, shot);
  };
  return (
    <div class="hud">
      <Hurt feed={feed} />
      <Painting feed={feed} class="overlay" paint={paint} />
      <Scoreline feed={feed} />
      <Notices feed={feed}>
        <Objective feed={feed} />
      </Notices>
      <KillFeed feed={feed} />
      <Minimap feed={feed} shot={shot} side={side} metresAcross={minimapMetres} />
      <RadioTraffic feed={feed} />
      <Awards feed={feed} />
      {props.children}
      <div class="prompts">
        <Desertion feed={feed} />
        {hasMouse && !hasPointer.value && <p class="prompt">{hud.clickToAim}</p>}
        {props.prompts}
      </div>
      <TouchControls touch={touch}>
        <TouchButton touch={touch} place="topLeft" icon="menu" action="menu" />
        <TouchButton touch={touch} place="topInner" icon="scoreboard" action="scoreboard" latches />
        {feed.world.field.points.length > 0 && (
          <TouchButton touch={touch} place="topRight" icon="radio" action="radio" />
        )}
        {props.buttons}
      </TouchControls>
      <AskedScoreboard feed={feed} touch={touch} />
    </div>
  );
}

function AskedScoreboard({ feed, touch }: Pick<HudProps, 'feed' | 'touch'>): JSX.Element | null {
  feed.watch();
  return touch.actions.isHeld('scoreboard') ? <Scoreboard feed={feed} /> : null;
}

function Desertion({ feed }: { feed: Feed }): JSX.Element | null {
  const { hud } = useText();
  const { soldier, tick } = feed.watch();
  const deadline = soldier.desertionTick[feed.soldier];
  if (deadline === 0) return null;
  return (
    <p class="prompt warning" role="alert">
      {hud.outOfBounds} <b>{Math.ceil(secondsIn(deadline - tick))}</b>
    </p>
  );
}

function stateOf({ points, setup }: BattleWorld, hud: Text['hud'], point: number): string {
  const side = setup.playerSide;
  const lead =
    points.strengthInside[bySide(point, side)] - points.strengthInside[bySide(point, enemyOf(side))];
  if (points.isContested[point]) return hud.contested;
  if (lead < 0) return hud.losing;
  return points.owner[point] === side ? hud.holding : hud.capturing;
}

/** How it goes at the point that he stands in. */
function Objective({ feed }: { feed: Feed }): JSX.Element | null {
  const { hud } = useText();
  const world = feed.watch();
  const point = pointAt(world, world.transform.x[feed.soldier], world.transform.z[feed.soldier]);
  if (point === NO_POINT) return null;
  const value = world.points.value[point];
  return (
    <div class="prompt objective">
      <SideEmblem side={leaderAt(value)} />{' '}
      {fill(stateOf(world, hud, point), { name: world.field.points[point].name })}
      <Meter share={Math.abs(value) / FULL_VALUE} colour={emblemOf(leaderAt(value)).colour} />
    </div>
  );
}
