import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { figure, microseconds, type ProfileRow } from '../../engine/profile-rows.ts';
import { fill } from '../../schema/text.ts';
import { useText } from '../text.ts';
import { GROUP_NAMES, type GroupName, type ProfileBoard } from './profile-board.ts';

const COLUMNS = ['name', 'hz', 'entities', 'meanMs', 'p99Ms', 'worstMs', 'frameMs'] as const;
type Column = (typeof COLUMNS)[number];

/** By name means in the order that they run. */
function sorted(rows: readonly ProfileRow[], column: Column): readonly ProfileRow[] {
  return column === 'name' ? rows : rows.toSorted((a, b) => (b[column] ?? 0) - (a[column] ?? 0));
}

interface RowProps {
  readonly board: ProfileBoard;
  readonly group: GroupName;
  readonly row: ProfileRow;
}

function Row({ board, group, row }: RowProps): JSX.Element {
  const { profiler: text } = useText();
  const { name, hz, turns, calls } = row;
  const isOn = board.systems[group].isOn(name);
  const { grainMs } = board.profilers[group];
  // A single call is timed no finer than the clock; only the means of many are.
  const time = (ms: number): string => {
    if (calls === 0) return '';
    return ms > 0 || grainMs === Infinity ? microseconds(ms) : `<${Math.ceil(grainMs * 1000 - 0.01)}`;
  };
  const flip = (): void => {
    board.systems[group].switchSystem(name, !isOn);
    board.refresh();
  };
  return (
    <tr class={calls === 0 || isOn === false ? 'idle' : undefined}>
      <th scope="row">
        <label>
          <input type="checkbox" checked={isOn ?? true} disabled={isOn === undefined} onChange={flip} />
          {name}
        </label>
      </th>
      <td title={turns > 1 ? fill(text.inTurns, { turns }) : undefined}>
        {hz === null ? text.eachFrame : Number(hz.toFixed(2))}
        {turns > 1 && <small>÷{turns}</small>}
      </td>
      <td>{row.entities > 0 && figure(row.entities)}</td>
      <td>{time(row.meanMs)}</td>
      <td>{time(row.p99Ms)}</td>
      <td>{time(row.worstMs)}</td>
      <td class="cost">{time(row.frameMs)}</td>
    </tr>
  );
}

export function SystemTable({ board }: { board: ProfileBoard }): JSX.Element {
  const { profiler: text } = useText();
  const order = useSignal<Column>('name');
  const { rows } = board.readings.value;
  return (
    <table>
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th scope="col">
              <button
                title={text.columnHints[column]}
                aria-pressed={order.value === column}
                onClick={() => (order.value = column)}
              >
                {text.columns[column]}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      {GROUP_NAMES.map((group) => (
        <tbody>
          <tr>
            <th class="group" scope="rowgroup" colSpan={COLUMNS.length}>
              {text.groups[group]}
            </th>
          </tr>
          {sorted(rows[group], order.value).map((row) => (
            <Row key={row.name} board={board} group={group} row={row} />
          ))}
        </tbody>
      ))}
    </table>
  );
}
