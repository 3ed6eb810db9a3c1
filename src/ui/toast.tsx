import type { JSX } from 'preact';
import { useText } from './text.ts';

/** A notice over any screen, which leaves by itself. */
export function Toast({ words, onGone }: { words?: string; onGone: () => void }): JSX.Element | null {
  const { dismiss } = useText().storage;
  if (words === undefined) return null;
  return (
    <p key={words} class="toast" role="status" onAnimationEnd={onGone}>
      <span>{words}</span>
      <button onClick={onGone}>{dismiss}</button>
    </p>
  );
}
