import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BattleCommand } from '../../components/commands.ts';
import { RequestState } from '../../components/support.ts';
import { focusOf, killsNeeded } from '../../rules/requests.ts';
import { type BattleWorld, distanceTo } from '../../rules/world.ts';
import { fill } from '../../schema/text.ts';
import { useDevices } from '../devices.ts';
import type { Feed } from '../feed.ts';
import { Screen, SideEmblem } from '../parts.tsx';
import { useText } from '../text.ts';

/** One for each digit. */
const MOST_POINTS = 9;

interface RadioMenuProps {
  readonly feed: Feed;
  /** With the command that he chose, if any. */
  readonly onClose: (command?: BattleCommand) => void;
}

/** The nearest to him, and the one that he has marked, in the map's order. */
function pointsOffered(world: BattleWorld, soldier: number): number[] {
  const { points } = world.field;
  const focus = focusOf(world);
  const metresTo = (point: number): number =>
    point === focus ? -1 : distanceTo(world, soldier, points[point].x, points[point].z);
  const nearest = [...points.keys()].sort((a, b) => metresTo(a) - metresTo(b)).slice(0, MOST_POINTS);
  return nearest.sort((a, b) => a - b);
}

/** All that the player commands: a request for support, and the focus point. The battle goes on behind it. */
export function RadioMenu({ feed, onClose }: RadioMenuProps): JSX.Element {
  const { radio } = useText();
  const { inUse, settings } = useDevices();
  const world = feed.watch();
  const offered = useMemo(() => pointsOffered(world, feed.soldier), [world, feed]);
  const focus = focusOf(world);
  const isAsked = world.request.state[0] === RequestState.asked;
  const hasKeys = inUse.value === 'keyboard';
  const mark = (point: number): void => onClose({ type: 'focus', point: point === focus ? null : point });
  const onKeyDown = (event: KeyboardEvent): void => {
    const point = offered.find((_, row) => event.code === `Digit${row + 1}`);
    const isToggle = settings.bindings.keyboard.peek().radio?.includes(event.code);
    if (event.repeat || (point === undefined && !isToggle)) return;
    // Or the game would hear it too.
    event.preventDefault();
    if (point === undefined) onClose();
    else mark(point);
  };
  return (
    <div onKeyDown={onKeyDown}>
      <Screen class="radio-menu" label={radio.heading} onEscape={() => onClose()}>
        <div class="panel">
          <h2>{radio.heading}</h2>
          {isAsked && (
            <button class="primary" data-first onClick={() => onClose({ type: 'acceptRequest' })}>
              {hasKeys && <kbd>{world.content.text.keys.Space}</kbd>}
              {fill(radio.accept, {
                id: world.field.points[world.request.point[0]].id,
                needed: killsNeeded(world),
              })}
            </button>
          )}
          <p>{radio.brief}</p>
          <div class="focus-points">
            {offered.map((point, row) => (
              <button
                key={point}
                aria-pressed={point === focus}
                data-first={row === 0 || undefined}
                onClick={() => mark(point)}
              >
                {hasKeys && <kbd>{row + 1}</kbd>}
                <SideEmblem side={world.points.owner[point]} />
                {world.field.points[point].id} · {world.field.points[point].name}
              </button>
            ))}
          </div>
          <button onClick={() => onClose()}>{radio.close}</button>
        </div>
      </Screen>
    </div>
  );
}
