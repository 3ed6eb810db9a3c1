import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Phase } from '../../components/arena.ts';
import { NO_USE } from '../../rules/arena/abilities.ts';
import { freshPen } from '../canvas.ts';
import { useDevices } from '../devices.ts';
import { Hurt, InHand, KitBar, Vitals } from '../hud/gauges.tsx';
import { KitPrompt } from '../hud/kit-prompt.tsx';
import type { HudProps } from '../hud/player-hud.tsx';
import { drawCrosshair, drawFeedback } from '../hud/reticle.ts';
import { type Pace, Tool, Toolbar } from '../hud/toolbar.tsx';
import { Icon } from '../icon.tsx';
import { Keys } from '../keys.tsx';
import { Meter, Painting } from '../parts.tsx';
import { useText } from '../text.ts';
import { SoldierButtons } from '../touch/soldier-buttons.tsx';
import { TouchButton, TouchControls } from '../touch/touch-controls.tsx';
import './arena.css';
import { Banners, type Watched } from './banners.tsx';
import { drawGuard, type Parries } from './guard.ts';
import { readinessOf, findTagged } from './readings.ts';
import { drawThreats } from './threats.ts';

const MOVES = ['dodge', 'block'] as const;

interface ViewProps extends Watched, Pick<HudProps, 'shot' | 'touch'> {
  readonly parries: Parries;
}

function Overlay({ world, feed, shot, parries }: ViewProps): JSX.Element {
  const paint = (canvas: HTMLCanvasElement): void => {
    const pen = freshPen(canvas);
    drawThreats(pen, world, shot);
    if (!shot.isFirstPerson) return;
    drawGuard(pen, world, feed.soldier, parries);
    drawCrosshair(pen, feed, shot);
    drawFeedback(pen, feed.news, shot);
  };
  return <Painting feed={feed} class="overlay" paint={paint} />;
}

function Moves({ world, feed }: Watched): JSX.Element {
  const { controls } = useText();
  feed.watch();
  return (
    <ul class="moves">
      {MOVES.map((move) => {
        const use = findTagged(world, feed.soldier, world.arena.rules.player.buttons[move]);
        if (use === NO_USE) return null;
        return (
          <li
            key={move}
            aria-label={controls[move]}
            aria-current={world.abilities.phase[use] === Phase.active}
          >
            <Keys actions={[move]} />
            <Icon name={move} />
            <Meter share={readinessOf(world, use)} />
          </li>
        );
      })}
    </ul>
  );
}

export function FighterHud(props: ViewProps & HudProps): JSX.Element {
  const { world, feed, touch, hasPointer } = props;
  const { hud } = useText();
  const hasMouse = useDevices().inUse.value === 'keyboard';
  return (
    <div class="hud arena">
      <Hurt feed={feed} />
      <Overlay {...props} />
      <Banners world={world} feed={feed} showsKeys />
      <Vitals feed={feed} />
      <Moves world={world} feed={feed} />
      <KitBar feed={feed} />
      <InHand feed={feed} />
      <div class="prompts">
        {hasMouse && !hasPointer.value && <p class="prompt">{hud.clickToAim}</p>}
        <KitPrompt feed={feed} />
      </div>
      <TouchControls touch={touch}>
        <TouchButton touch={touch} place="topLeft" icon="menu" action="menu" />
        <SoldierButtons feed={feed} touch={touch} />
        <TouchButton touch={touch} place="midRight" icon="dodge" action="dodge" />
        <TouchButton touch={touch} place="upperLeft" icon="block" action="block" />
      </TouchControls>
    </div>
  );
}

interface OnlookerProps extends ViewProps, Pace {
  readonly isFree: ReadonlySignal<boolean>;
}

export function OnlookerHud(props: OnlookerProps): JSX.Element {
  const { world, feed, touch, speed, isHeld, isFree } = props;
  const { arena } = useText();
  const { actions } = touch;
  return (
    <div class="hud arena spectating">
      {!isFree.value && <Hurt feed={feed} />}
      <Overlay {...props} />
      <Banners world={world} feed={feed} />
      <Vitals feed={feed} />
      <TouchControls touch={touch}>
        <TouchButton touch={touch} place="upperRight" icon="up" action="rise" />
        <TouchButton touch={touch} place="midRight" icon="down" action="sink" />
      </TouchControls>
      <div class="prompts">
        <Toolbar {...{ actions, speed, isHeld }}>
          <Tool actions={actions} action="follow" label={arena.freeCamera} isOn={isFree.value} />
        </Toolbar>
      </div>
    </div>
  );
}
