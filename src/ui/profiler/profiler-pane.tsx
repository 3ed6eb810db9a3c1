import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { figure, frameMsOf, microseconds } from '../../engine/profile-rows.ts';
import { fill } from '../../schema/text.ts';
import { useText } from '../text.ts';
import { GROUP_NAMES, type GroupName, heaviestOf, type ProfileBoard } from './profile-board.ts';
import './profiler.css';
import { SystemTable } from './system-table.tsx';
import { Timeline } from './timeline.tsx';

const TABS = ['table', 'timeline'] as const;

interface BoardProps {
  readonly board: ProfileBoard;
}

function Heaviest({ board, group }: BoardProps & { group: GroupName }): JSX.Element {
  const { profiler: text } = useText();
  const rows = board.readings.value.rows[group];
  const heaviest = heaviestOf(rows);
  return (
    <section>
      <p>{fill(text.total, { group: text.groups[group], ms: frameMsOf(rows).toFixed(2) })}</p>
      <ol class="heaviest" aria-label={text.groups[group]}>
        {heaviest.map(({ name, frameMs }) => (
          <li style={{ '--share': `${(100 * frameMs) / (heaviest[0].frameMs || 1)}%` }}>
            <span>{name}</span>
            <span>{frameMs < 1 ? `${microseconds(frameMs)} µs` : `${figure(frameMs)} ms`}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Gauges({ board }: BoardProps): JSX.Element {
  return (
    <dl class="gauges">
      {board.readings.value.gauges.map(({ name, value, isPercentage }) => (
        <div>
          <dt>{name}</dt>
          <dd>{isPercentage ? `${Math.round(value)}%` : Math.round(value).toLocaleString()}</dd>
        </div>
      ))}
    </dl>
  );
}

function Options({ board }: BoardProps): JSX.Element {
  const { profiler: text } = useText();
  const chooseSpan = (isAll: boolean): void => {
    board.span.value = isAll ? 'all' : 'recent';
    board.refresh();
  };
  return (
    <div class="ticks">
      <label>
        <input
          type="checkbox"
          checked={board.span.value === 'all'}
          onChange={({ currentTarget }) => chooseSpan(currentTarget.checked)}
        />
        {text.sinceOpened}
      </label>
      <label>
        <input
          type="checkbox"
          checked={board.isMarking.value}
          onChange={({ currentTarget }) => (board.isMarking.value = currentTarget.checked)}
        />
        {text.marking}
      </label>
    </div>
  );
}

/** What each system costs. It is shown inside the Babylon Inspector, and takes its colours from there. */
export function ProfilerPane({ board, onGraphs }: BoardProps & { onGraphs: () => void }): JSX.Element {
  const { profiler: text } = useText();
  const tab = useSignal<(typeof TABS)[number]>('table');
  void board.readings.value;
  return (
    <div class="profiler">
      {!crossOriginIsolated && <p class="caution">{text.coarseClock}</p>}
      <div class="costs">
        {GROUP_NAMES.map((group) => (
          <Heaviest board={board} group={group} />
        ))}
      </div>
      <Gauges board={board} />
      <Options board={board} />
      <nav>
        {TABS.map((name) => (
          <button aria-pressed={tab.value === name} onClick={() => (tab.value = name)}>
            {text[name]}
          </button>
        ))}
        <button title={text.graphsHint} onClick={onGraphs}>
          {text.graphs}
        </button>
        {board.simulation.isAltered && (
          <span class="caution" role="status" title={text.alteredHint}>
            {text.altered}
          </span>
        )}
      </nav>
      <div class="scrolling">
        {tab.value === 'table' ? <SystemTable board={board} /> : <Timeline board={board} />}
      </div>
    </div>
  );
}
