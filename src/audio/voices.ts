import type { Content } from '../schema/content.ts';
import type { Recipe, SoundData, SoundName } from '../schema/sound.ts';

export type Sounds = Readonly<Record<SoundName, Recipe>>;

const BY_KIND: Readonly<Record<string, SoundName>> = {
  bullet: 'rifle',
  shell: 'cannon',
  rocket: 'launch',
  missile: 'launch',
  grenade: 'thump',
  bomb: 'hatch',
  canister: 'toss',
};

/** The schema sees to it that every name is there. */
export function soundsOf({ sound }: Content): Sounds {
  return sound.recipes as Sounds;
}

/** The sound of firing something: its own if it has one, or else that of its kind of round. */
export function voiceOf({ recipes, voices }: SoundData, id: string, kind: string): Recipe {
  return recipes[voices[id] ?? BY_KIND[kind]];
}
