import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BINDABLE_DEVICES } from '../../input/bindings.ts';
import { DEFAULT_SETTINGS, FIELD_OF_VIEW, SENSITIVITY } from '../../input/settings.ts';
import { fill } from '../../schema/text.ts';
import { QUALITY_NAMES, type QualityName } from '../../view/quality.ts';
import { TIMES_OF_DAY } from '../../view/sky/daylight.ts';
import { useDevices } from '../devices.ts';
import { Options, Slider, Switch } from '../fields.tsx';
import { Screen } from '../parts.tsx';
import { useText } from '../text.ts';
import { BindingList } from './binding-list.tsx';

const TABS = ['general', ...BINDABLE_DEVICES] as const;
const SENSITIVITIES = ['mouseSensitivity', 'gamepadSensitivity', 'touchSensitivity'] as const;

/** Each change takes effect, and is saved, as it is made. */
export function SettingsScreen({ onClose }: { onClose: () => void }): JSX.Element {
  const words = useText().settings;
  const { settings } = useDevices();
  const [tab, setTab] = useState<(typeof TABS)[number]>('general');
  const reset = (): void => {
    const { keyboard, gamepad, class: lastClass } = settings.current.peek();
    if (tab === 'general') settings.replace({ ...DEFAULT_SETTINGS, keyboard, gamepad, class: lastClass });
    else settings.change({ [tab]: {} });
  };
  return (
    <Screen class="dimmed settings" label={words.heading} onEscape={onClose}>
      <div class="panel">
        <Options
          class="tabs"
          label={words.heading}
          options={TABS}
          value={tab}
          name={(id) => words[id]}
          onChoose={setTab}
        />
        <div class="scroller" key={tab}>
          {tab === 'general' ? <General /> : <BindingList device={tab} />}
        </div>
        <div class="actions">
          <button class="primary" data-first onClick={onClose}>
            {words.done}
          </button>
          <button onClick={reset}>{words.reset}</button>
        </div>
      </div>
    </Screen>
  );
}

function General(): JSX.Element {
  const words = useText().settings;
  const { settings, figures } = useDevices();
  const now = settings.current.value;
  const fieldOfView = now.fieldOfView ?? figures.camera.fieldOfView;
  const switchFor = (name: 'invertLook' | 'aimAssist' | 'bob'): JSX.Element => (
    <Switch label={words[name]} isOn={now[name]} onChange={(isOn) => settings.change({ [name]: isOn })} />
  );
  return (
    <>
      {SENSITIVITIES.map((name) => (
        <Slider
          key={name}
          label={words[name]}
          range={SENSITIVITY}
          step={0.05}
          value={now[name]}
          reading={fill(words.times, { times: now[name].toFixed(2) })}
          onChange={(value) => settings.change({ [name]: value })}
        />
      ))}
      {switchFor('invertLook')}
      {switchFor('aimAssist')}
      <Slider
        label={words.fieldOfView}
        range={FIELD_OF_VIEW}
        step={1}
        value={fieldOfView}
        reading={fill(words.degrees, { degrees: fieldOfView })}
        onChange={(value) => settings.change({ fieldOfView: value })}
      />
      {switchFor('bob')}
      <Slider
        label={words.volume}
        range={{ least: 0, most: 1 }}
        step={0.05}
        value={now.volume}
        reading={now.muted ? words.muted : fill(words.percent, { percent: Math.round(now.volume * 100) })}
        onChange={(volume) => settings.change({ volume, muted: false })}
      />
      <Options
        label={words.timeOfDay}
        options={TIMES_OF_DAY}
        value={now.timeOfDay}
        name={(id) => words[id]}
        onChoose={(timeOfDay) => settings.change({ timeOfDay })}
      />
      <Options<QualityName | 'auto'>
        label={words.quality}
        options={['auto', ...QUALITY_NAMES]}
        value={now.quality ?? 'auto'}
        name={(id) => words[id]}
        onChoose={(id) => settings.change({ quality: id === 'auto' ? undefined : id })}
      />
    </>
  );
}
