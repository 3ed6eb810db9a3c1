import { type Command, CommanderError, InvalidArgumentError, type Option } from 'commander';
import { InputError } from '../engine/input-error.ts';
import { didYouMean, likelyName } from '../schema/spelling.ts';
import { printable } from './text.ts';

export const FAILED_CHECK = 1;
const BAD_INPUT = 2;
const MOST_FAULTS_SHOWN = 50;

function shorten(message: string): string {
  const lines = message.split('\n');
  const hidden = lines.splice(MOST_FAULTS_SHOWN).length;
  return [...lines, ...(hidden > 0 ? [`and ${hidden} more`] : [])].join('\n');
}

/** Flags that gather their values. */
export const REPEATABLE = new WeakSet<Option>();

/** Commander stops at the first bad value, and lets a flag that is given twice forget the first. This notes them all. */
function noteFaults(option: Option, faults: string[]): void {
  if (!option.required || option.variadic) return;
  const parse = option.parseArg?.bind(option) ?? ((text: string): unknown => text);
  let first: string | undefined;
  option.argParser((text, earlier: unknown) => {
    try {
      const value = parse(text, earlier);
      if ((first ??= text) !== text && !REPEATABLE.has(option))
        faults.push(`${option.long} ${text}: already given as ${first}`);
      return value;
    } catch (error) {
      if (!(error instanceof InvalidArgumentError)) throw error;
      const likely = likelyName(text, option.argChoices ?? []);
      faults.push(`${option.long} ${text}: ${likely ? didYouMean(likely) : error.message}`);
      return text;
    }
  });
}

/** Bad input ends in a message and exit code 2. Any other error is a bug of ours, and keeps its stack. */
export async function runProgram(program: Command): Promise<void> {
  const faults: string[] = [];
  for (const command of [program, ...program.commands]) {
    command.exitOverride();
    for (const option of command.options) noteFaults(option, faults);
  }
  program.hook('preAction', () => {
    if (faults.length > 0) throw new InputError(faults.join('\n'));
  });
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof InputError) console.error(printable(shorten(error.message)));
    else if (!(error instanceof CommanderError)) throw error;
    // Commander has printed its own message, and also throws after --help.
    else if (error.exitCode === 0) return;
    else for (const fault of faults) console.error(fault);
    process.exitCode = BAD_INPUT;
  }
}
