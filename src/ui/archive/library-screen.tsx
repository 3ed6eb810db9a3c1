import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { secondsIn } from '../../engine/time.ts';
import { fill, type Text } from '../../schema/text.ts';
import { Screen } from '../parts.tsx';
import { clockTime, useText } from '../text.ts';
import { type KeptMatch, useArchive } from './archive.ts';

export function titleOf({ mode, scale, isScenario, firstWave }: KeptMatch, text: Text): string {
  const games: Partial<Record<string, { name: string }>> = text.games;
  const sizes: Partial<Record<string, string>> = text.sizes;
  const game = (games[mode] ?? text.games.conquest).name;
  if (firstWave) return fill(text.archive.fromWave, { game, wave: firstWave });
  if (isScenario) return fill(text.archive.scenario, { game });
  const title = games[mode] ? game : `${game}, ${sizes[mode] ?? mode}`;
  return scale > 1 ? `${title} ${fill(text.menu.times, { scale })}` : title;
}

function Row({ match }: { match: KeptMatch }): JSX.Element {
  const text = useText();
  const words = text.archive;
  const archive = useArchive();
  const [isDeleting, setDeleting] = useState(false);
  const { kind, keptAt, seed, tick, isOver, isPlayed } = match;
  const details = fill(isPlayed ? words.played : words.watched, {
    seed,
    time: clockTime(Math.floor(secondsIn(tick))),
    date: new Date(keptAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
  });
  return (
    <li>
      <div>
        <b>{titleOf(match, text)}</b>
        <p>{details}</p>
      </div>
      {kind === 'save' && <button onClick={() => archive.resume(match)}>{words.load}</button>}
      {kind === 'replay' && !isOver && <button onClick={() => archive.resume(match)}>{words.resume}</button>}
      {kind === 'replay' && <button onClick={() => archive.watch(match)}>{words.watch}</button>}
      <button onClick={() => archive.export(match)}>{words.export}</button>
      <button
        class={isDeleting ? 'warning' : undefined}
        onClick={() => (isDeleting ? archive.remove(match) : setDeleting(true))}
        onBlur={() => setDeleting(false)}
      >
        {isDeleting ? words.confirmDelete : words.delete}
      </button>
    </li>
  );
}

function Shelf({
  kind,
  heading,
  empty,
}: {
  kind: KeptMatch['kind'];
  heading: string;
  empty: string;
}): JSX.Element {
  const matches = useArchive().kept.value.filter((match) => match.kind === kind);
  return (
    <section>
      <h3>{heading}</h3>
      {matches.length === 0 && <p>{empty}</p>}
      <ul>
        {matches.map((match) => (
          <Row key={match.id} match={match} />
        ))}
      </ul>
    </section>
  );
}

export function LibraryScreen({ onClose }: { onClose: () => void }): JSX.Element {
  const text = useText().archive;
  const archive = useArchive();
  const picker = useRef<HTMLInputElement>(null);
  const onPick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) archive.openFile(file);
    // Or picking the same file again would change nothing.
    currentTarget.value = '';
  };
  return (
    <Screen class="dimmed library" label={text.heading} onEscape={onClose}>
      <div class="panel">
        <h2>{text.heading}</h2>
        <div class="shelves">
          <Shelf kind="save" heading={text.saves} empty={text.noSaves} />
          <Shelf kind="replay" heading={text.replays} empty={text.noReplays} />
        </div>
        <p>{text.dropHint}</p>
        <div class="actions">
          <button class="primary" data-first onClick={onClose}>
            {text.back}
          </button>
          <button onClick={() => picker.current?.click()}>{text.openFile}</button>
        </div>
        <input ref={picker} type="file" hidden tabIndex={-1} onChange={onPick} />
      </div>
    </Screen>
  );
}
