import type { JSX } from 'preact';
import { NOBODY } from '../../engine/entities.ts';
import type { Pen } from '../canvas.ts';
import { SoldierButtons } from '../touch/soldier-buttons.tsx';
import { EnterButton } from '../vehicle/vehicle-buttons.tsx';
import { EnterPrompt } from '../vehicle/vehicle-prompts.tsx';
import { InHand, KitBar, Vitals } from './gauges.tsx';
import { Hints } from './hints.tsx';
import { KitPrompt } from './kit-prompt.tsx';
import type { Markers } from './markers.ts';
import { type HudProps, PlayerHud } from './player-hud.tsx';
import { drawCrosshair } from './reticle.ts';

/** On foot. */
export function SoldierHud(props: HudProps): JSX.Element {
  const { feed, shot, touch } = props;
  const paint = (pen: Pen, markers: Markers): void => {
    const { kit, entities } = feed.world;
    const target = entities.resolve(kit.target[feed.soldier]);
    const share = kit.lockShare[feed.soldier];
    if (target !== NOBODY && share > 0) markers.drawLock(pen, target, share);
    drawCrosshair(pen, feed, shot);
  };
  const prompts = (
    <>
      <Hints feed={feed} />
      <EnterPrompt feed={feed} />
      <KitPrompt feed={feed} />
    </>
  );
  return (
    <PlayerHud
      {...props}
      paint={paint}
      prompts={prompts}
      buttons={
        <>
          <SoldierButtons feed={feed} touch={touch} />
          <EnterButton feed={feed} touch={touch} />
        </>
      }
    >
      <Vitals feed={feed} />
      <KitBar feed={feed} />
      <InHand feed={feed} />
    </PlayerHud>
  );
}
