import type { JSX } from 'preact';
import { useText } from '../text.ts';
import { useArchive } from './archive.ts';

export function ArchiveNotice(): JSX.Element | null {
  const { storage } = useText();
  const { notice } = useArchive();
  const dismiss = (): void => (notice.value = undefined);
  if (notice.value === undefined) return null;
  return (
    <p key={notice.value} class="toast archive-notice" role="status" onAnimationEnd={dismiss}>
      <span>{notice.value}</span>
      <button onClick={dismiss}>{storage.dismiss}</button>
    </p>
  );
}
