import { expect } from 'chai';
import { Soundscape } from '../../src/audio/soundscape.ts';
import { synthesise } from '../../src/audio/synth.ts';
import { createVector } from '../../src/engine/vector.ts';
import { createContent } from '../../src/library/content.ts';
import { soundSchema } from '../../src/schema/sound.ts';
import { createShot } from '../../src/view/camera/shot.ts';
import { content, record, stage } from '../support/staging.ts';

const { recipes, mostLoops } = content.sound;
const nameOf = (recipe) => Object.keys(recipes).find((name) => recipes[name] === recipe);

/** A listener who faces north from a place. `loops` are those of the last frame. */
function listenTo(match, [x, z]) {
  const heard = { played: [], loops: [] };
  const soundscape = new Soundscape(match.world, {
    play: (recipe, hearing, delay, isOwn) =>
      heard.played.push({ name: nameOf(recipe), ...hearing, isOwn, time: match.world.tick / 120 }),
    sustain: (recipe, source, hearing) => heard.loops.push({ name: nameOf(recipe), ...hearing }),
    endFrame() {},
  });
  const shot = { ...createShot(80), x, y: 2, z };
  match.listen((event) => soundscape.hear(event));
  const run = (seconds) => {
    for (let tick = 0; tick < seconds * 120; tick++) {
      heard.loops = [];
      soundscape.update(shot, match.world.tick, 1);
      match.step();
    }
    return heard;
  };
  return { soundscape, run };
}

describe('a recipe', () => {
  it('makes a sound that is not silent, and that ends without a click', () => {
    for (const [name, recipe] of Object.entries(recipes)) {
      const samples = synthesise(recipe);
      const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
      expect(Math.sqrt(power), name).to.be.within(0.02, 0.8);
      if (!recipe.loopSeconds) expect(Math.abs(samples.at(-1)), name).to.be.below(0.01);
    }
  });

  it('must exist, if a table names it', () => {
    const { error } = soundSchema.safeParse({ ...content.sound, placedEvents: { nearMiss: 'crak' } });
    expect(error.issues[0].message).to.contain('there is no sound "crak"');
    expect(error.issues[0].path).to.eql(['placedEvents', 'nearMiss']);
  });

  it('is given only to an event that there is', () => {
    expect(() => createContent({ mods: [{ sound: { ownEvents: { nearMis: 'crack' } } }] })).to.throw(
      /nearMis.*nearMiss/,
    );
  });
});

describe('the soundscape', () => {
  it('brings an explosion late, faint and dull from afar, and from its own side', () => {
    const { soundscape, run } = listenTo(stage({}), [0, 0]);
    run(0.1);
    for (const x of [-20, 686])
      soundscape.hear({ type: 'exploded', at: { ...createVector(), x }, amount: 10 });
    const [near, far] = run(3).played;
    expect(far.time).to.be.closeTo(2.1, 0.03);
    expect(near.time).to.be.below(0.2);
    expect([near.pan, far.pan].map(Math.sign)).to.eql([-1, 1]);
    expect(far.loudness).to.be.below(near.loudness / 4);
    expect(far.highestHertz).to.be.below(near.highestHertz / 4);
  });

  it('plays each of the player’s shots at once, in his gun’s own voice', () => {
    const script = [
      { time: 0, fire: true },
      { time: 1, fire: false },
    ];
    const match = stage({ player: { side: 'coalition', class: 'support', at: [0, 0], script } });
    const shots = record(match, 'playerFired');
    const own = listenTo(match, [0, 0])
      .run(1.2)
      .played.filter(({ name, isOwn }) => isOwn && name === 'machineGun');
    expect(shots.length).to.be.above(5);
    expect(own.length).to.equal(shots.length);
  });

  it('plays a tank’s gun for its crew, and warns a pilot of a missile', () => {
    const player = { vehicle: 'own', script: [{ time: 0.5, fire: true }] };
    const own = (type) => ({ name: 'own', type, side: 'coalition', at: [0, 0] });
    const { played } = listenTo(stage({ units: [own('tank')], player }), [0, 0]).run(1);
    expect(played.filter(({ isOwn }) => isOwn).map(({ name }) => name)).to.include('cannon');

    const site = { type: 'samSite', side: 'vpa', at: [0, 700] };
    const match = stage({ units: [own('attackHelicopter'), site], player: { vehicle: 'own' } });
    const { run } = listenTo(match, [0, 0]);
    const isWarned = () => run(0.1).loops.some(({ name }) => name === 'warning');
    while (match.world.missileCount.count[0] === 0 && match.world.tick < 3600) run(0.1);
    expect(isWarned()).to.equal(true);
  });

  it('keeps only the loudest engines, and raises the pitch of one that is driving', () => {
    const parked = Array.from({ length: 30 }, (_, i) => ({
      type: 'tank',
      side: 'vpa',
      at: [20 + i * 10, 0],
    }));
    const driving = { type: 'tank', side: 'vpa', at: [-10, -30], goTo: [-10, 300] };
    const { loops } = listenTo(stage({ units: [...parked, driving] }), [0, 0]).run(3);
    const engines = loops.filter(({ name }) => name === 'tracks');
    expect(engines.length).to.equal(mostLoops);
    expect(engines.find(({ pan }) => pan < 0).rate).to.be.above(
      engines.find(({ pan }) => pan > 0).rate * 1.3,
    );
  });
});
