import { OTHER_MODE_NAMES } from '../../modes/catalogue.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { clockTime } from '../text.ts';
import { chartsOf } from './charts.ts';
import type { Comparison } from './comparison.ts';
import { deathMap } from './death-map.ts';
import { Html, markup } from './html.ts';
import type { MatchResult } from './result.ts';
import { IN_ADDRESS, type Setting } from './setting.ts';
import type { Summary } from './summary.ts';
import { comparisonTable, figureText, headline, type Table, tablesOf, verdictOn, words } from './tables.ts';

/** The matches of one setting. Those read from an earlier run have only its flags. */
export interface Series {
  readonly title: string;
  readonly setting?: Setting;
  readonly results: readonly MatchResult[];
  readonly summary: Summary;
}

const STYLE = new Html(`
body { font: 15px/1.45 system-ui, sans-serif; color: #1c2224; background: #faf8f2; max-width: 1060px; margin: 0 auto; padding: 16px 24px }
h2 { border-top: 2px solid; padding-top: 12px; margin: 32px 0 0; overflow-wrap: anywhere }
h3 { font-size: 15px; margin: 0 0 6px }
.columns { columns: 2 380px; column-gap: 40px }
figure { margin: 0 0 24px; break-inside: avoid; overflow-x: auto }
svg { display: block; width: 100%; font-size: 12px }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: 2px 8px; text-align: right; border-bottom: 1px solid #ddd8ca }
th:first-child, td:first-child { text-align: left; padding-left: 0 }
th { font-weight: 500; color: #59625f }
.verdict { font-size: 20px; font-weight: 600 }
.first { fill: #2f7fe0 } .second { fill: #e0473a } .other { fill: #8d948a } .death { opacity: 0.6 }
.line, .rule, .road { fill: none; stroke: #1c2224 } .rule { stroke: #ccc7b8 } .road { stroke: #a39272 }
.place { font-weight: 600; paint-order: stroke; stroke: #faf8f2; stroke-width: 3px }`);

function tableFigure({
  title,
  headings,
  rows,
}: Omit<Table, 'rows'> & { rows: readonly (readonly (Html | string | number)[])[] }): Html {
  return markup`<figure><h3>${title}</h3><table><tr>${headings.map((heading) => markup`<th>${heading}</th>`)}</tr>
${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</table></figure>`;
}

function linkTo(game: URL, { sample }: Setting, seed: number): Html {
  const { mode, ai, ...options } = sample.options;
  const scene = OTHER_MODE_NAMES.includes(mode) ? { scene: mode } : { scene: 'conquest', mode };
  const given = Object.entries(options).filter(
    ([name, value]) => IN_ADDRESS.includes(name) && value !== undefined,
  );
  const query = [...Object.entries({ ...scene, ...ai }), ...given, ['seed', seed]].map((pair) =>
    pair.map(String),
  );
  return markup`<a href="${new URL(`?${new URLSearchParams(query)}&spectate`, game).href}">${seed}</a>`;
}

function matchesTable({ setting, results, summary }: Series, game: URL): Html {
  const figures = Object.keys(summary.figures);
  const rows = results.map((result) => [
    setting ? linkTo(game, setting, result.seed) : result.seed,
    result.winner,
    clockTime(result.seconds),
    ...figures.map((name) => figureText(result.figures[name])),
    result.hash,
  ]);
  const headings = ['seed', 'winner', 'length', ...figures.map(words), 'hash'];
  return tableFigure({ title: 'Matches', headings, rows });
}

function howToWatch({ isLinkExact, flags }: Setting): Html {
  if (isLinkExact)
    return markup`<p>A seed opens its match in the game, which <code>echelon play</code> serves.</p>`;
  return markup`<p>A seed opens in the game with the content being served, and no player. To watch the very match, run
<code>echelon simulate ${flags} --seed N --record match.replay</code> and drop that file on the page.</p>`;
}

function section(series: Series, game: URL): Html {
  const { title, setting, results, summary } = series;
  // A mode that counts deaths by place is fought on a battlefield.
  const field = results[0].deaths && (setting?.sample.world as BattleWorld | undefined)?.field;
  return markup`<h2>${title}</h2><p>${headline(summary)}</p>
<div class="columns">${field && deathMap(field, results)}${chartsOf(summary)}${tablesOf(summary).map(tableFigure)}</div>
${matchesTable(series, game)}${setting && howToWatch(setting)}`;
}

/** One page that needs nothing else: no script, and no outside request. */
export function writeReport(
  allSeries: readonly Series[],
  comparison: Comparison | undefined,
  game: URL,
): string {
  return markup`<!doctype html>
<html lang="en-GB"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<title>Echelon balance</title><style>${STYLE}</style>
<h1>Echelon balance</h1>
${comparison && markup`<p class="verdict">${verdictOn(comparison)}</p>${tableFigure(comparisonTable(comparison))}`}
${allSeries.map((series) => section(series, game))}
</html>
`.text;
}
