import { clockTime, percentage } from '../text.ts';
import { type Html, markup } from './html.ts';
import type { Summary } from './summary.ts';
import { figureText, tenths, words } from './tables.ts';

const WIDTH = 480;
const LEFT = 130;
const PLOT = 290;
const ROW = 22;
const BIN_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800];
const MOST_BINS = 12;

export function figure(title: string, width: number, height: number, body: Html): Html {
  return markup`<figure><h3>${title}</h3><svg role="img" aria-label="${title}" viewBox="0 0 ${width} ${height}">${body}</svg></figure>`;
}

/** The first two winners take the colours of the two sides. */
export const inkOf = (winner: number): string => ['first', 'second'][winner] ?? 'other';

interface Bar {
  readonly label: string;
  readonly value: number;
  readonly ink: string;
}

function barChart(title: string, bars: readonly Bar[]): Html {
  const most = Math.max(...bars.map(({ value }) => value)) || 1;
  const rows = bars.map(({ label, value, ink }, row) => {
    const length = (Math.max(0, value) / most) * PLOT;
    return markup`<g transform="translate(${LEFT} ${row * ROW})"><text x="-8" y="14" text-anchor="end">${label}</text>
<rect class="${ink}" y="2" width="${tenths(length)}" height="16"/><text x="${tenths(length + 6)}" y="14">${figureText(value)}</text></g>`;
  });
  return figure(title, WIDTH, bars.length * ROW, markup`${rows}`);
}

function winsChart({ winRates }: Summary): Html {
  const rows = Object.entries(winRates).map(([winner, { share, interval }], row) => {
    const [low, high] = interval.map((end) => tenths(end * PLOT));
    return markup`<g transform="translate(0 ${row * 30})"><text x="-8" y="18" text-anchor="end">${winner} ${percentage(share, 1)}</text>
<rect class="${inkOf(row)}" y="3" width="${tenths(share * PLOT)}" height="22"/><path class="line" d="M${low} 9v10m0-5H${high}m0-5v10"/></g>`;
  });
  const foot = rows.length * 30;
  const marks = [0, 50, 100].map(
    (mark) =>
      markup`<path class="rule" d="M${(mark * PLOT) / 100} 0V${foot + 2}"/><text x="${(mark * PLOT) / 100}" y="${foot + 16}" text-anchor="middle">${mark}%</text>`,
  );
  return figure(
    'Win rates, with 95% intervals',
    WIDTH,
    foot + 20,
    markup`<g transform="translate(${LEFT})">${marks}${rows}</g>`,
  );
}

function lengthsChart({ results, wins }: Summary): Html {
  const lengths = results.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const longest = lengths[lengths.length - 1];
  const span = longest - lengths[0];
  const binSeconds = BIN_SECONDS.find((seconds) => span / seconds < MOST_BINS - 1) ?? span / (MOST_BINS - 1);
  const binOf = (seconds: number): number => Math.floor(seconds / binSeconds);
  const bins = Array.from({ length: binOf(longest) - binOf(lengths[0]) + 1 }, (_, i) => {
    const bin = binOf(lengths[0]) + i;
    return { from: bin * binSeconds, held: results.filter(({ seconds }) => binOf(seconds) === bin) };
  });
  const step = (WIDTH - 40) / MOST_BINS;
  const perMatch = 80 / Math.max(...bins.map(({ held }) => held.length));
  const columns = bins.map(({ from, held }, i) => {
    let top = 96;
    const blocks = Object.keys(wins).map((side, index) => {
      const height = held.filter(({ winner }) => winner === side).length * perMatch;
      return markup`<rect class="${inkOf(index)}" y="${tenths((top -= height))}" width="${tenths(step - 2)}" height="${tenths(height)}"/>`;
    });
    return markup`<g transform="translate(${tenths(20 + i * step)})">${blocks}<text y="110" text-anchor="middle">${clockTime(from)}</text>
<text x="${tenths(step / 2)}" y="${tenths(top - 4)}" text-anchor="middle">${held.length || ''}</text></g>`;
  });
  return figure('Match length, coloured by winner', WIDTH, 114, markup`${columns}`);
}

/** A table with a column for each side is drawn whole; of any other, the first column. */
function tableChart(name: string, cells: Summary['tables'][string], winners: readonly string[]): Html[] {
  const rows = Object.entries(cells);
  const columns = Object.keys(rows[0]?.[1] ?? {});
  if (columns.length === 0) return [];
  if (columns.every((column) => winners.includes(column))) {
    const bars = rows.flatMap(([row, values]) =>
      columns.map((side) => ({
        label: `${row}, ${side}`,
        value: values[side] ?? 0,
        ink: inkOf(winners.indexOf(side)),
      })),
    );
    return [barChart(`Mean ${words(name)}`, bars)];
  }
  const bars = rows.map(([label, values]) => ({
    label,
    value: values[columns[0]] ?? 0,
    ink: inkOf(winners.indexOf(label)),
  }));
  return [
    barChart(
      `Mean ${words(columns[0])}, by ${words(name).replace(/s$/, '')}`,
      bars.sort((a, b) => b.value - a.value),
    ),
  ];
}

export function chartsOf(summary: Summary): Html[] {
  const winners = Object.keys(summary.wins);
  const tallied = Object.entries(summary.tables).flatMap(([name, cells]) => tableChart(name, cells, winners));
  return [winsChart(summary), lengthsChart(summary), ...tallied];
}
