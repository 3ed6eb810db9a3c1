import type { JSX } from 'preact';
import { useText } from '../text.ts';

export function Loading({ share, task }: { share: number; task: string }): JSX.Element {
  const percent = Math.round(share * 100);
  return (
    <div class="screen cover">
      <h1 class="wordmark">{useText().game.title}</h1>
      <div class="progress" role="progressbar" aria-label={task} aria-valuenow={percent}>
        <i style={{ width: `${percent}%` }} />
      </div>
      <p>{task}</p>
    </div>
  );
}

export function Fault({
  title,
  message,
  offersMenu,
}: {
  title: string;
  message: string;
  offersMenu?: boolean;
}): JSX.Element {
  const { faults } = useText();
  return (
    <div class="screen cover">
      <div class="panel fault" role="alert">
        <h2>{title}</h2>
        <p>{message}</p>
        {offersMenu && (
          <a class="button primary" href={location.pathname}>
            {faults.toMenu}
          </a>
        )}
      </div>
    </div>
  );
}
