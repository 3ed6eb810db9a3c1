import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { COALITION, VPA } from '../../components/unit.ts';
import { NOBODY } from '../../engine/entities.ts';
import { SPEED_ACTIONS } from '../../input/actions.ts';
import { fill } from '../../schema/text.ts';
import { NO_HEX } from '../../space/hex/grid.ts';
import { Keys } from '../keys.tsx';
import { Painting, SideEmblem } from '../parts.tsx';
import type { Help } from '../screens/controls-help.tsx';
import { Pause } from '../screens/pause.tsx';
import { sideName, useText } from '../text.ts';
import { HexCard } from './hex-card.tsx';
import { paintLabels } from './labels.ts';
import { type Table, watch } from './table.ts';
import './theatre.css';
import './cards.css';
import { Thoughts } from './thoughts.tsx';
import { WarBar } from './war-bar.tsx';
import { WarResult } from './war-result.tsx';

const ANY_HELP: Help = { pan: ['drag', 'forward', 'left', 'back', 'right'], speed: SPEED_ACTIONS };
const PLAYING_HELP: Help = { unit: ['nextUnit'], undo: ['undo'], endTurn: ['endTurn'], ...ANY_HELP };
const WATCHING_HELP: Help = { holdTime: ['holdTime'], ...ANY_HELP };
/** The way to play is spelt out for this many turns. */
const TURNS_WITH_HINTS = 3;

/** The pixels that the panels take along the top and the bottom of the window. */
export function roomForPanels({ isWatching }: Table): { top: number; bottom: number } {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isTall = innerHeight > innerWidth;
  const thoughts = isTall ? 13 : innerHeight > 36 * rem ? 6.8 : 3.4;
  return { top: (isTall ? 7 : 4.6) * rem, bottom: (isWatching ? thoughts : 3.8) * rem };
}

function Pace({ table: { war, speed, isHeld, isWatching } }: { table: Table }): JSX.Element {
  const { spectator, theatre, actions } = useText();
  const names = SPEED_ACTIONS.map((action) => actions[action]);
  return (
    <div class="pace" role="group" aria-label={theatre.speed}>
      {isWatching && (
        <button class={isHeld.value ? 'primary' : ''} onClick={() => (isHeld.value = !isHeld.value)}>
          {isHeld.value ? spectator.resume : spectator.hold}
        </button>
      )}
      {war.world.content.theatre.speeds.map((each, index) => (
        <button
          key={index}
          title={names[index]}
          aria-label={names[index]}
          aria-pressed={speed.value === each}
          onClick={() => (speed.value = each)}
        >
          {index + 1}
        </button>
      ))}
    </div>
  );
}

function Turn({ table }: { table: Table }): JSX.Element {
  const { theatre } = useText();
  const { controls, camera } = table;
  watch(table);
  if (!controls.isOurTurn) return <Pace table={table} />;
  const { length: ready } = controls.ready;
  const selectNext = (): void => {
    controls.selectNext();
    camera.reveal(controls.selected.peek());
  };
  return (
    <>
      {ready > 0 && (
        <button onClick={selectNext}>
          {fill(theatre.nextUnit, { ready })} <Keys actions={['nextUnit']} />
        </button>
      )}
      <button class={ready === 0 ? 'primary' : ''} onClick={() => controls.endTurn()}>
        {theatre.endTurn} <Keys actions={['endTurn']} />
      </button>
    </>
  );
}

/** Whose turn it is, why an order was refused, or what to do next. */
function Word({ table }: { table: Table }): JSX.Element {
  const text = useText();
  const { theatre } = text;
  const { controls, isWatching } = table;
  const { turn } = watch(table);
  const refusal = controls.refusal.value;
  const [side] = turn.side;
  const showsHint = controls.isOurTurn && turn.number[0] <= TURNS_WITH_HINTS;
  const { stops, strikes } = controls.prospectsOf(showsHint && controls.commands ? controls.piece : NOBODY);
  const hasChoice = stops.length + strikes.length > 0;
  return (
    <div class="word" role="status">
      {!isWatching && table.choreography.cues.at(-1)?.type === 'turnBegan' && (
        <h2 key={`${turn.number[0]} ${side}`}>
          <SideEmblem side={side} /> {fill(theatre.toMove, { side: sideName(text, side) })}
        </h2>
      )}
      {refusal && (
        <p key={refusal} class="refusal" onAnimationEnd={() => (controls.refusal.value = undefined)}>
          {theatre.refusals[refusal.reason]}
        </p>
      )}
      {showsHint && !refusal && (controls.selected.value === NO_HEX || hasChoice) && (
        <p>{hasChoice ? theatre.hints.order : theatre.hints.select}</p>
      )}
    </div>
  );
}

interface TheatreScreensProps {
  readonly table: Table;
  readonly again: () => void;
  readonly toMenu: () => void;
}

export function TheatreScreens({ table, again, toMenu }: TheatreScreensProps): JSX.Element {
  const { spectator } = useText();
  const { war, isMenuOpen, isWatching } = table;
  const paint = useCallback((canvas: HTMLCanvasElement) => paintLabels(canvas, table), [table]);
  if (table.isConcluded.value)
    return <WarResult war={war} isWatching={isWatching} again={again} toMenu={toMenu} />;
  if (isMenuOpen.value)
    return (
      <Pause
        help={isWatching ? WATCHING_HELP : PLAYING_HELP}
        onResume={() => (isMenuOpen.value = false)}
        onLeave={toMenu}
      />
    );
  return (
    // A button that kept the focus would take Space and Enter for itself.
    <div class={`hud theatre ${isWatching ? 'watched' : ''}`} onMouseDown={(event) => event.preventDefault()}>
      <Painting feed={table} class="overlay" paint={paint} />
      <WarBar table={table} />
      <Word table={table} />
      <HexCard table={table} />
      <footer>
        {isWatching && <Thoughts table={table} side={COALITION} />}
        <nav>
          <button onClick={() => (isMenuOpen.value = true)}>{spectator.menu}</button>
          <Turn table={table} />
        </nav>
        {isWatching && <Thoughts table={table} side={VPA} />}
      </footer>
    </div>
  );
}
