import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { SOLDIER_ACTIONS, SPECTATOR_ACTIONS } from '../../src/input/actions.ts';
import { BINDABLE_DEVICES, conflictsOf, DEFAULT_BINDINGS, isBrowsersKey } from '../../src/input/bindings.ts';
import { SettingsStore } from '../../src/input/settings-store.ts';
import { DEFAULT_SETTINGS } from '../../src/input/settings.ts';

function storageOf(text: string | null) {
  const storage = { getItem: () => text, setItem: (_key, value) => void (text = value) };
  return () => storage;
}

describe('settings', () => {
  it('open as version 1 saved them', () => {
    const text = readFileSync(new URL('../fixtures/settings-1.json', import.meta.url), 'utf8');
    const { version, ...saved } = JSON.parse(text);
    const store = new SettingsStore(storageOf(text));
    expect(version).to.equal(1);
    expect(store.current.value).to.deep.include(saved);
    expect(store.fault.value).to.equal(undefined);
    expect(store.bindings.keyboard.value).to.deep.include({ crouch: ['KeyX'], prone: ['KeyZ'] });
  });

  it('start with aim assist on, and no notice', () => {
    const store = new SettingsStore(storageOf(null));
    expect(store.current.value).to.include({ aimAssist: true, invertLook: false, bob: true });
    expect(store.fault.value).to.equal(undefined);
  });

  it('are remembered', () => {
    const storage = storageOf(null);
    const first = new SettingsStore(storage);
    first.change({ volume: 0.2 });
    first.rebind('gamepad', 'jump', ['PadX']);
    expect(new SettingsStore(storage).current.value).to.eql(first.current.value);
  });

  for (const text of ['', '{"version":1,"vol', 'null', '[]', '7', '{"volume":0.1}']) {
    it(`are the defaults, with a notice, when storage holds '${text}'`, () => {
      const store = new SettingsStore(storageOf(text));
      expect(store.current.value).to.eql(DEFAULT_SETTINGS);
      expect(store.fault.value).to.equal('corrupt');
    });
  }

  it('lose only the field that is faulty', () => {
    const store = new SettingsStore(storageOf('{"version":1,"fieldOfView":96,"keyboard":3,"volume":0.1}'));
    expect(store.current.value).to.eql({ ...DEFAULT_SETTINGS, volume: 0.1 });
    expect(store.fault.value).to.equal('corrupt');
  });

  it('work for the visit where storage is blocked, and say so once', () => {
    const store = new SettingsStore(() => {
      throw new Error('SecurityError');
    });
    expect(store.fault.value).to.equal('blocked');
    store.fault.value = undefined;
    store.change({ bob: false });
    expect(store.current.value.bob).to.equal(false);
    expect(store.fault.value).to.equal(undefined);
  });
});

describe('bindings', () => {
  it('are no browser’s shortcut by default', () => {
    const plain = /^(Key[A-Z]|Digit\d|Arrow\w+|Shift\w+|Space|Tab|Escape|Equal|Minus|Mouse[02]|Wheel\w+)$/;
    for (const control of Object.values(DEFAULT_BINDINGS.keyboard).flat()) expect(control).to.match(plain);
  });

  it('know the keys that are the browser’s', () => {
    expect(['ControlLeft', 'AltRight', 'MetaLeft', 'F5', 'F11'].every(isBrowsersKey)).to.equal(true);
    expect(['KeyF', 'ShiftLeft', 'Tab'].some(isBrowsersKey)).to.equal(false);
  });

  it('have no conflict by default', () => {
    for (const device of BINDABLE_DEVICES)
      for (const scheme of [SOLDIER_ACTIONS, SPECTATOR_ACTIONS])
        for (const action of scheme)
          expect(conflictsOf(device, DEFAULT_BINDINGS[device], scheme, action), action).to.eql([]);
  });

  it('conflict when two actions share a control and a gesture', () => {
    const keys = { ...DEFAULT_BINDINGS.keyboard, crouch: ['KeyR'] };
    expect(conflictsOf('keyboard', keys, SOLDIER_ACTIONS, 'reload')).to.eql(['crouch']);
    const buttons = { ...DEFAULT_BINDINGS.gamepad, enter: ['PadB'] };
    expect(conflictsOf('gamepad', buttons, SOLDIER_ACTIONS, 'enter')).to.eql(['prone']);
  });
});
