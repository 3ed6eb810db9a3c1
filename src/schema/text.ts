import { z } from 'zod';
import english from '../../content/text.json' with { type: 'json' };

/** Every phrase that the page shows, by group. */
export type Text = typeof english;

const BLANK = /\{(\w+)\}/g;

/** Puts values in a phrase's `{blanks}`. */
export function fill(phrase: string, values: Readonly<Record<string, string | number>>): string {
  return phrase.replace(BLANK, (_, name: string) => String(values[name]));
}

function phraseLike(original: string): z.ZodType<string> {
  const known: readonly string[] = original.match(BLANK) ?? [];
  const hasKnownBlanks = (phrase: string): boolean =>
    (phrase.match(BLANK) ?? []).every((blank) => known.includes(blank));
  const message = known.length > 0 ? `its only blanks are ${known.join(', ')}` : 'it has no {blanks}';
  return z.string().min(1).refine(hasKnownBlanks, message);
}

function shapedLike(original: string | object): z.ZodType {
  if (typeof original === 'string') return phraseLike(original);
  const entries: [string, string | object][] = Object.entries(original);
  return z.strictObject(Object.fromEntries(entries.map(([key, part]) => [key, shapedLike(part)])));
}

/** The text that ships is the pattern: a translation has the same phrases, and no new blanks. */
export const textSchema = shapedLike(english) as z.ZodType<Text>;
