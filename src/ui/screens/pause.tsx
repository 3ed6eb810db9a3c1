import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MatchButtons } from '../archive/match-buttons.tsx';
import { Screen } from '../parts.tsx';
import { useText } from '../text.ts';
import { ControlsHelp, type Help } from './controls-help.tsx';
import { SettingsScreen } from './settings.tsx';

interface PauseProps {
  readonly help: Help;
  readonly onResume: () => void;
  readonly onLeave: () => void;
  /** Where leaving does something other than end the match. */
  readonly leaveLabel?: string;
}

export function Pause({ help, onResume, onLeave, leaveLabel }: PauseProps): JSX.Element {
  const { pause, settings } = useText();
  const [isSetting, setSetting] = useState(false);
  if (isSetting) return <SettingsScreen onClose={() => setSetting(false)} />;
  return (
    <Screen class="dimmed pause" label={pause.heading} onEscape={onResume}>
      <div class="panel">
        <h2>{pause.heading}</h2>
        <ControlsHelp help={help} />
        <div class="actions">
          <button class="primary" data-first onClick={onResume}>
            {pause.resume}
          </button>
          <button onClick={() => setSetting(true)}>{settings.heading}</button>
          {document.fullscreenEnabled && <FullScreen />}
          <button onClick={onLeave}>{leaveLabel ?? pause.leave}</button>
        </div>
        <MatchButtons />
      </div>
    </Screen>
  );
}

function FullScreen(): JSX.Element {
  const { pause } = useText();
  const [isFull, setFull] = useState(document.fullscreenElement !== null);
  useEffect(() => {
    const show = (): void => setFull(document.fullscreenElement !== null);
    document.addEventListener('fullscreenchange', show);
    return (): void => document.removeEventListener('fullscreenchange', show);
  }, []);
  const toggle = (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // Browsers refuse it to a gamepad.
  return (
    <button onClick={() => void toggle().catch(() => {})}>{isFull ? pause.window : pause.fullScreen}</button>
  );
}
