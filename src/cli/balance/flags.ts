import { InvalidArgumentError, Option } from 'commander';
import { LARGEST_SEED, type MatchFlags, matchOptions, repeatable, wholeNumber } from '../flags.ts';

const MOST_SEEDS = 100_000;
const MOST_JOBS = 1024;

export interface BalanceFlags extends MatchFlags {
  readonly seeds: readonly number[];
  readonly jobs?: number;
  readonly shard?: { readonly number: number; readonly of: number };
  readonly out?: string;
  readonly merge?: readonly string[];
  readonly versusSet?: readonly string[];
  readonly versusContent?: readonly string[];
  readonly baseline?: string;
  readonly report?: string;
  readonly game: URL;
  readonly json?: boolean;
}

function parseSeeds(text: string): number[] {
  const [, from, to] = /^(\d+)-(\d+)$/.exec(text) ?? [];
  if (!from) throw new InvalidArgumentError('Expected a range such as 1-20, or 7-7 for one seed.');
  const [first, last] = [from, to].map(wholeNumber(0, LARGEST_SEED));
  if (last < first) throw new InvalidArgumentError('The lower seed comes first.');
  if (last - first >= MOST_SEEDS) throw new InvalidArgumentError(`A run takes at most ${MOST_SEEDS} seeds.`);
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

function parseShard(text: string): BalanceFlags['shard'] {
  const [, number, of] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).map(Number);
  if (number >= 1 && number <= of) return { number, of };
  throw new InvalidArgumentError('Expected I/N, such as 2/8, where I is from 1 to N.');
}

function parseAddress(text: string): URL {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError('Expected an address such as http://127.0.0.1:8080/.');
}

export function balanceOptions(): Option[] {
  const usualGame = 'http://127.0.0.1:8080/';
  return [
    new Option('--seeds <a-b>', 'a range that includes both ends')
      .argParser(parseSeeds)
      .makeOptionMandatory(),
    ...matchOptions().map((option) => option.hideHelp(option.name() === 'seed')),
    new Option('--jobs <n>', 'matches to play at once (default: one a core)').argParser(
      wholeNumber(1, MOST_JOBS),
    ),
    new Option('--shard <i/n>', 'plays only every nth seed, from the ith').argParser(parseShard),
    new Option(
      '--out <file>',
      'adds each result as a line of JSON; those already there are not played again',
    ),
    new Option('--merge <files...>', 'takes results from the --out files of other runs, such as shards'),
    repeatable(new Option('--versus-set <path=value>', 'compares with the same setting, changed thus')),
    repeatable(new Option('--versus-content <folder>', 'compares with the same setting, with this mod')),
    new Option('--baseline <file>', "compares with an earlier run's --out file").conflicts([
      'versusSet',
      'versusContent',
    ]),
    new Option('--report <file>', 'writes a page of charts, as one HTML file'),
    new Option('--game <address>', "where the report's links open")
      .argParser(parseAddress)
      .default(new URL(usualGame), usualGame),
    new Option('--json', "prints the totals, and each match's result, as JSON"),
  ];
}
