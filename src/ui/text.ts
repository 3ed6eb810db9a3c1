import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { SIDES } from '../schema/fields.ts';
import type { Text } from '../schema/text.ts';

export const TextContext = createContext<Text | undefined>(undefined);

export function useText(): Text {
  return useContext(TextContext)!;
}

/** Of a side, or of `NEUTRAL`. */
export function sideName(text: Text, side: number): string {
  return text.sides[SIDES[side] ?? 'neutral'];
}

/** As 14:05. */
export function clockTime(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
