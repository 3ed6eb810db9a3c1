import { distance } from 'fastest-levenshtein';

const MOST_CHOICES_SHOWN = 30;
const LONGEST_NAME = 60;

/** Without what people vary freely: case, width, spaces, dashes and underscores. */
function bare(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** Two neighbours swapped are two edits, but the commonest slip of all. */
function slipsBetween(first: string, second: string): number {
  const edits = distance(first, second);
  const letters = (word: string): string => [...word].sort().join('');
  return edits === 2 && letters(first) === letters(second) ? 0.9 : edits;
}

/** The known name that was most likely meant, if any is near. */
export function likelyName(given: string, known: readonly string[]): string | undefined {
  if (given.length > LONGEST_NAME) return undefined;
  const word = bare(given);
  const slips = known.map((name) => slipsBetween(word, bare(name)));
  const fewest = slips.reduce((least, each) => Math.min(least, each), Infinity);
  return fewest <= Math.floor(word.length / 3) ? known[slips.indexOf(fewest)] : undefined;
}

export function didYouMean(name: string): string {
  return `did you mean "${name}"?`;
}

/** What to write in place of an unknown name: the likely one, or else the choices. */
export function advise(given: string, known: readonly string[]): string {
  const likely = likelyName(given, known);
  if (likely !== undefined) return didYouMean(likely);
  const more = known.length > MOST_CHOICES_SHOWN ? ', ...' : '';
  return known.length > 0
    ? `choose from ${known.slice(0, MOST_CHOICES_SHOWN).join(', ')}${more}`
    : 'there are none';
}

export function noSuch(kind: string, name: string, known: readonly string[]): string {
  return `there is no ${kind} ${JSON.stringify(name.slice(0, LONGEST_NAME))}; ${advise(name, known)}`;
}

/** Whether a line of an error is one of `noSuch`. */
export function isDangling(fault: string): boolean {
  return /(^|: )there is no [\w ]+ "/.test(fault);
}
