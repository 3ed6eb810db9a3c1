import type { JSX } from 'preact';
import { Screen } from '../parts.tsx';
import { useText } from '../text.ts';
import { ControlsHelp, type Help } from './controls-help.tsx';

interface PauseProps {
  readonly help: Help;
  readonly onResume: () => void;
  readonly onLeave: () => void;
}

export function Pause({ help, onResume, onLeave }: PauseProps): JSX.Element {
  const { pause } = useText();
  return (
    <Screen class="dimmed" label={pause.heading} onEscape={onResume}>
      <div class="panel">
        <h2>{pause.heading}</h2>
        <h3>{pause.controls}</h3>
        <ControlsHelp help={help} />
        <div class="actions">
          <button class="primary" data-first onClick={onResume}>
            {pause.resume}
          </button>
          <button onClick={onLeave}>{pause.leave}</button>
        </div>
      </div>
    </Screen>
  );
}
