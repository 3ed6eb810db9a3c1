import type { JSX } from 'preact';
import { useText } from '../text.ts';
import { useArchive } from './archive.ts';

/** For a pause or a result screen: what can be done with the match on the page. */
export function MatchButtons({ isOver }: { isOver?: boolean }): JSX.Element {
  const text = useText().archive;
  const archive = useArchive();
  return (
    <div class="actions lesser">
      {!isOver && <button onClick={() => archive.saveCurrent()}>{text.saveMatch}</button>}
      {archive.isRecording.value && (
        <button onClick={() => archive.watchCurrent()}>{text.watchReplay}</button>
      )}
      <button onClick={() => archive.exportCurrent()}>{text.exportReplay}</button>
    </div>
  );
}

/** For the menu, when the match that was last played was left unfinished. */
export function ResumeButton(): JSX.Element | null {
  const text = useText().archive;
  const archive = useArchive();
  const last = archive.kept.value.find(({ isPlayed }) => isPlayed);
  return last && !last.isOver ? <button onClick={() => archive.resume(last)}>{text.resume}</button> : null;
}
