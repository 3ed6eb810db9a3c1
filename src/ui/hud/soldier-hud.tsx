import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FULL_VALUE } from '../../components/match.ts';
import { secondsIn } from '../../engine/time.ts';
import { bySide, NO_POINT, pointAt } from '../../rules/points.ts';
import { type BattleWorld, enemyOf } from '../../rules/world.ts';
import { STANCES } from '../../schema/fields.ts';
import { fill, type Text } from '../../schema/text.ts';
import type { Shot } from '../../view/camera/shot.ts';
import { freshPen } from '../canvas.ts';
import type { Feed } from '../feed.ts';
import { Meter, Painting, SideEmblem } from '../parts.tsx';
import { Keys } from '../keys.tsx';
import { ControlsHelp, SOLDIER_HELP } from '../screens/controls-help.tsx';
import { leaderAt } from '../symbols.ts';
import { useText } from '../text.ts';
import { emblemOf } from '../theme.ts';
import { Markers } from './markers.ts';
import { Minimap } from './minimap.tsx';
import { drawReticle } from './reticle.ts';
import { Notices, Scoreline } from './scoreline.tsx';

const MINIMAP_METRES = 640;
const LOW_SHARE = 0.25;
/** The keys are shown in the first life, until he has walked this far. */
const HINT_METRES = 60;

interface SoldierHudProps {
  readonly feed: Feed;
  readonly shot: Shot;
  readonly hasPointer: ReadonlySignal<boolean>;
}

export function SoldierHud({ feed, shot, hasPointer }: SoldierHudProps): JSX.Element {
  const { hud } = useText();
  const side = feed.world.setup.playerSide;
  const markers = useMemo(() => new Markers(feed.world, shot), [feed, shot]);
  const paint = (canvas: HTMLCanvasElement): void => {
    const pen = freshPen(canvas);
    markers.drawFriends(pen, side);
    markers.drawPoints(pen);
    drawReticle(pen, feed, shot);
  };
  return (
    <div class="hud">
      <Vitals feed={feed} />
      <Painting feed={feed} class="overlay" paint={paint} />
      <Scoreline feed={feed} />
      <Notices feed={feed} />
      <Minimap feed={feed} shot={shot} side={side} metresAcross={MINIMAP_METRES} />
      <Ammunition feed={feed} />
      <div class="prompts">
        {!hasPointer.value && <p class="prompt">{hud.clickToAim}</p>}
        <Prompts feed={feed} />
        <Objective feed={feed} />
      </div>
    </div>
  );
}

function Vitals({ feed }: { feed: Feed }): JSX.Element {
  const { hud } = useText();
  const { soldier, gait, posture, content } = feed.watch();
  const id = feed.soldier;
  const health = soldier.hp[id] / content.soldier.health.hp;
  const stamina = gait.stamina[id] / content.soldier.sprint.staminaSeconds;
  return (
    <>
      <div class="hurt" style={{ opacity: 1 - health }} hidden={health === 1} />
      <div
        class={health > LOW_SHARE ? 'gauge vitals' : 'gauge vitals low'}
        role="group"
        aria-label={hud.health}
      >
        <span>{hud[STANCES[posture.stance[id]]]}</span>
        <p>
          <i class="cross" />
          <b>{Math.ceil(soldier.hp[id])}</b>
        </p>
        <Meter share={health} />
        <div class="stamina" title={hud.stamina} style={{ opacity: stamina < 1 ? 1 : 0 }}>
          <Meter share={stamina} />
        </div>
      </div>
    </>
  );
}

function Ammunition({ feed }: { feed: Feed }): JSX.Element {
  const { hud } = useText();
  const { gun, content } = feed.watch();
  const id = feed.soldier;
  const type = content.gunTypes[gun.type[id]];
  const loaded = gun.magazine[id] / type.magazine;
  const isReloading = gun.reloadShare[id] > 0;
  return (
    <div
      class={loaded > LOW_SHARE ? 'gauge ammunition' : 'gauge ammunition low'}
      role="group"
      aria-label={hud.ammunition}
    >
      <span>{isReloading ? hud.reloading : type.name}</span>
      <p>
        <b>{gun.magazine[id]}</b> / {gun.spare[id]}
      </p>
      <Meter share={isReloading ? gun.reloadShare[id] : loaded} />
    </div>
  );
}

/** The one thing that he most needs telling. */
function Prompts({ feed }: { feed: Feed }): JSX.Element | null {
  const { hud } = useText();
  const { soldier, gun, gait, tick, content } = feed.watch();
  const id = feed.soldier;
  const isLow = gun.magazine[id] <= content.gunTypes[gun.type[id]].magazine * LOW_SHARE;
  if (soldier.desertionTick[id] > 0) {
    return (
      <p class="prompt warning" role="alert">
        {hud.outOfBounds} <b>{Math.ceil(secondsIn(soldier.desertionTick[id] - tick))}</b>
      </p>
    );
  }
  if (gun.magazine[id] + gun.spare[id] === 0) return <p class="prompt">{hud.noAmmunition}</p>;
  if (isLow && gun.spare[id] > 0 && gun.reloadShare[id] === 0) {
    return (
      <p class="prompt">
        <Keys actions={['reload']} /> {hud.reload}
      </p>
    );
  }
  const isNew = soldier.deaths[id] === 0 && gait.metresWalked[id] < HINT_METRES && gun.shotsFired[id] === 0;
  return isNew ? (
    <ControlsHelp help={SOLDIER_HELP} only={['move', 'sprint', 'crouch', 'aim', 'menu']} />
  ) : null;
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
