import { signal } from '@preact/signals';
import { expect } from 'chai';
import { DEFAULT_SETTINGS } from '../../src/input/settings.ts';
import { chosenLook } from '../../src/scenes/chosen-look.ts';

const PHONE = { renderer: 'Adreno', isHandheld: true };

describe('the chosen look', () => {
  it('comes from the device, until the player chooses', () => {
    const settings = signal(DEFAULT_SETTINGS);
    const look = chosenLook({}, settings, PHONE);
    expect(look.value).to.eql({ quality: 'low', timeOfDay: 'day' });
    settings.value = { ...settings.value, quality: 'high', timeOfDay: 'dawn' };
    expect(look.value).to.eql({ quality: 'high', timeOfDay: 'dawn' });
  });

  it('comes from a link, until that very setting is changed', () => {
    const settings = signal({ ...DEFAULT_SETTINGS, quality: 'high' });
    const look = chosenLook({ quality: 'medium', time: 'dusk' }, settings, PHONE);
    const linked = look.value;
    settings.value = { ...settings.value, volume: 0.1 };
    expect(look.value).to.equal(linked).and.eql({ quality: 'medium', timeOfDay: 'dusk' });
    settings.value = { ...settings.value, quality: undefined };
    expect(look.value).to.eql({ quality: 'low', timeOfDay: 'dusk' });
  });
});
