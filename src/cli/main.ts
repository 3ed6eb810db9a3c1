import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { balanceCommand } from './balance.ts';
import { checkCommand } from './check.ts';
import { exportCommand } from './export.ts';
import { playCommand } from './play.ts';
import { replayCommand } from './replay.ts';
import { runProgram } from './run.ts';
import { simulateCommand } from './simulate.ts';

await runProgram(
  new Command('echelon')
    .description(manifest.description)
    .version(manifest.version)
    .addCommand(playCommand())
    .addCommand(simulateCommand())
    .addCommand(replayCommand())
    .addCommand(balanceCommand())
    .addCommand(checkCommand())
    .addCommand(exportCommand())
    .addHelpText('after', '\nExample:\n  echelon simulate --seed 7 --json'),
);
