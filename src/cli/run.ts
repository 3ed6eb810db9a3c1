import { type Command, CommanderError } from 'commander';
import { InputError } from '../engine/input-error.ts';

export const FAILED_CHECK = 1;
const BAD_INPUT = 2;
const MOST_FAULTS_SHOWN = 50;

function shorten(message: string): string {
  const lines = message.split('\n');
  const hidden = lines.splice(MOST_FAULTS_SHOWN).length;
  return [...lines, ...(hidden > 0 ? [`and ${hidden} more`] : [])].join('\n');
}

/** Bad input ends in a message and exit code 2. Any other error is a bug of ours, and keeps its stack. */
export async function runProgram(program: Command): Promise<void> {
  for (const command of [program, ...program.commands]) command.exitOverride();
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof InputError) console.error(shorten(error.message));
    else if (!(error instanceof CommanderError)) throw error;
    // Commander has printed its own message, and also throws after --help.
    else if (error.exitCode === 0) return;
    process.exitCode = BAD_INPUT;
  }
}
