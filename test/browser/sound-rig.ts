// Bundled into a page by sound.test.ts, since only a browser has Web Audio.
import { createHearing, hearPlainly } from '../../src/audio/ear.ts';
import { Mixer } from '../../src/audio/mixer.ts';
import { bufferOf } from '../../src/audio/sound-bank.ts';
import { Soundscape } from '../../src/audio/soundscape.ts';
import { SAMPLE_RATE, synthesise } from '../../src/audio/synth.ts';
import { createShot } from '../../src/view/camera/shot.ts';
import { stage } from '../../src/library/testing.ts';
import { compileContent } from '../../src/schema/content.ts';

const content = compileContent();
const bank = new Map(
  Object.values(content.sound.recipes).map((recipe) => [recipe, bufferOf(synthesise(recipe))]),
);

const FRAME_TICKS = 6;
const SECONDS_EACH = 0.6;

/** Renders offline, stopping the clock for each frame. Gives the left channel. */
async function render(frames, frameSeconds, begin) {
  const context = new OfflineAudioContext(2, Math.round(frames * frameSeconds * SAMPLE_RATE), SAMPLE_RATE);
  const onFrame = begin(context.destination);
  for (let frame = 0; frame < frames; frame++)
    void context.suspend(frame * frameSeconds).then(() => (onFrame(), context.resume()));
  return (await context.startRendering()).getChannelData(0);
}

function measure(samples) {
  return {
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    level: Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length),
  };
}

export async function peaksOfEachSound() {
  const peaks = {};
  for (const [name, recipe] of Object.entries(content.sound.recipes)) {
    const samples = await render(1, SECONDS_EACH, (destination) => () => {
      const mixer = new Mixer(destination, { ...content.sound, mostVoices: 1, mostLoops: 1 }, bank);
      const hearing = hearPlainly(recipe.gain, createHearing());
      if (recipe.loopSeconds) mixer.sustain(recipe, 0, hearing);
      else mixer.play(recipe, hearing, 0, false);
    });
    peaks[name] = measure(samples).peak;
  }
  return peaks;
}

/** Eighty units at point-blank range, heard from between them. */
export async function heavyFight(seconds) {
  const types = ['tank', 'machineGunSquad', 'apc', 'antiTankSquad', 'rifleSquad'];
  const units = Array.from({ length: 80 }, (_, i) => ({
    type: types[i % types.length],
    side: i % 2 ? 'vpa' : 'coalition',
    at: [i % 2 ? 25 : -25, (i - 40) * 4],
  }));
  const match = stage({ map: { size: 1000 }, units }, { content });
  const shot = { ...createShot(80), y: 2 };
  let shots = 0;
  const samples = await render((seconds * 120) / FRAME_TICKS, FRAME_TICKS / 120, (destination) => {
    const soundscape = new Soundscape(match.world, new Mixer(destination, content.sound, bank));
    match.listen((event) => (soundscape.hear(event), (shots += Number(event.type === 'fired'))));
    return () => soundscape.update(shot, match.run(FRAME_TICKS / 120).world.tick, 1);
  });
  return { ...measure(samples), shots };
}
