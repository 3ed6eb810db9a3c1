import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { Argument, Command } from 'commander';
import { wholeNumber } from '../src/cli/flags.ts';
import { runProgram } from '../src/cli/run.ts';
import { table } from '../src/cli/text.ts';
import { army } from './army.ts';
import { type Bench, type Finding, isMet, type Sample } from './finding.ts';
import { memory } from './memory.ts';
import { puppets } from './puppets.ts';
import { routes } from './routes.ts';
import { skinned } from './skinned.ts';
import { speed } from './speed.ts';
import { systems } from './systems.ts';
import { theatre } from './theatre.ts';
import { trees } from './trees.ts';

const BENCHES: Readonly<Record<string, Bench>> = {
  systems,
  speed,
  army,
  puppets,
  skinned,
  routes,
  theatre,
  trees,
  memory,
};

/** In a process of its own, so that it meets no other's compiled code or garbage. */
function runApart(name: string, rounds: number): Finding[] {
  console.error(`Measuring ${name}...`);
  const flags = [import.meta.filename, name, '--rounds', String(rounds), '--json'];
  return JSON.parse(execFileSync(process.execPath, flags, { encoding: 'utf8' })).findings;
}

function describe({ median, least, most }: Sample): string {
  const figure = (value: number): number => Number(value.toPrecision(3));
  return least === most ? `${figure(median)}` : `${figure(median)} (${figure(least)} to ${figure(most)})`;
}

function rowOf({ measure, value, target, from = {} }: Finding): string[] {
  const aim = target && ('atLeast' in target ? `${target.atLeast} or more` : `${target.atMost} or less`);
  const times = Object.entries(from).map(([name, sample]) => `${name} ${describe(sample)}`);
  const verdict = target && (isMet(value, target) ? 'met' : 'missed');
  return [measure, describe(value), aim ?? '', verdict ?? '', times.join('; ')];
}

async function bench(given: string[], { rounds, json }: { rounds: number; json?: true }): Promise<void> {
  const names = given.length > 0 ? given : Object.keys(BENCHES);
  const findings =
    names.length === 1 ? await BENCHES[names[0]](rounds) : names.flatMap((name) => runApart(name, rounds));
  const machine = `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`;
  const results = JSON.stringify({ machine, rounds, findings }, null, 2);
  if (json) return console.log(results);
  const file = path.join(import.meta.dirname, 'results.json');
  writeFileSync(file, results);
  console.log(table(['measure', 'median (spread)', 'target', '', 'ms'], findings.map(rowOf)));
  console.log(`\n${machine}. As JSON: ${path.relative('.', file)}`);
}

await runProgram(
  new Command('npm run bench --')
    .description('Measures Echelon and its peers, turn about. Run it on a quiet machine.')
    .addArgument(new Argument('[bench...]', 'which to run (default: all)').choices(Object.keys(BENCHES)))
    .option('--rounds <n>', 'timed rounds of each', wholeNumber(1, 100), 5)
    .option('--json', 'print JSON in place of the table')
    .action(bench),
);
