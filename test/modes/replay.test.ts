import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { Recorder } from '../../src/engine/replay/recorder.ts';
import { checkHash, cutRecording } from '../../src/engine/replay/recording.ts';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { openReplay, replayOf } from '../../src/modes/replay.ts';
import { saveMatch } from '../../src/modes/save.ts';
import { packArchive } from '../../src/schema/archive.ts';
import { compileOverlays, parseSetting } from '../../src/schema/overlay.ts';
import { decodeReplay, encodeReplay } from '../../src/schema/replay-file.ts';
import { faultsOf } from '../support/faults.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const scenario = { ...JSON.parse(fixture('skirmish.json').toString()), player: { at: [-200, 150] } };
const END_TICK = 34 * 120 + 7;
const input = (heading) => ({
  type: 'input',
  move: [0, 1],
  heading,
  pitch: 0,
  stance: 'standing',
  buttons: 0,
});

describe('a replay', () => {
  const hashes = new Map();
  let bytes;
  before(async () => {
    const match = createMatch(compileOverlays([parseSetting('combat.memberHp=11', [])]), { scenario });
    const recorder = new Recorder(match);
    for (let tick = 0; tick < END_TICK; tick++) {
      if (tick % 100 === 0) match.send(input(tick * 13) as any);
      if (tick === 50) match.send({ type: 'input', heading: NaN } as any);
      match.step();
      if (match.world.tick % 599 === 0 || match.world.tick >= END_TICK - 1)
        hashes.set(match.world.tick, match.hash());
    }
    bytes = encodeReplay(await replayOf(match, recorder));
  });

  const decode = (given = bytes) => decodeReplay(given, 'a.replay') as any;
  function open(edit = (_replay) => {}, given = bytes) {
    const replay = decode(given);
    edit(replay);
    return openReplay(replay, 'a.replay');
  }
  async function played(opening) {
    const opened = await opening;
    while (!opened.playback.isOver) opened.match.step();
    return opened;
  }

  it('plays as it was made, with its own content, whatever else is sent', async () => {
    const opened = await open();
    opened.match.send(input(9));
    const { match, playback } = await played(opened);
    expect(match.world.content.combat.memberHp).to.equal(11);
    expect(match.hash()).to.equal(hashes.get(END_TICK));
    expect(playback).to.include({ checksPassed: 34, divergence: undefined, isExact: true });
  });

  it('gives, on seeking to a tick in either direction, the state that playing to it gave', async () => {
    const { match, playback } = await open();
    for (const tick of [END_TICK - 1, 599, 599 * 2, END_TICK, 599]) {
      playback.seek(tick);
      expect(match.hash(), `tick ${tick}`).to.equal(hashes.get(tick));
    }
  });

  it('can be taken over, and then holds both parts', async () => {
    const { match, playback } = await open();
    playback.seek(250);
    const recorder = new Recorder(match, undefined, cutRecording(playback.recording, 250));
    match.send(input(40000));
    const retaken = encodeReplay(await replayOf(match.run(2), recorder));
    const again = await played(open(undefined, retaken));
    expect(again.playback).to.include({ startTick: 0, isExact: true });
    expect(again.match.hash()).to.equal(match.hash());
  });

  it('lets a person join a match that the bots fought alone, and records him from there', async () => {
    const watched = createMatch(compileOverlays([]), { difficulty: 'easy' }).run(2);
    const match = watched.handOver() as any;
    expect(match.report().units).to.eql(watched.report().units);
    const recorder = new Recorder(match);
    match.send({ type: 'deploy', at: 'base' });
    expect(match.run(1).report().player.alive).to.equal(true);
    const again = await played(openReplay(await replayOf(match, recorder), 'a.replay'));
    expect(again.playback).to.include({ startTick: 240, isExact: true });
  });

  it('reports a divergence by tick, and from the next snapshot by entity and field', async () => {
    const { match, playback } = await open();
    playback.seek(3450);
    (match.world as any).unit.hp[1] -= 5;
    await played({ match, playback });
    const { tick, snapshot } = playback.divergence!;
    expect([tick, snapshot!.tick]).to.eql([3480, 3600]);
    const hp = snapshot!.differences.find(({ field }) => field === 'Unit.hp')!;
    expect([hp.entity, hp.recorded - hp.replayed]).to.eql([1, 5]);
  });

  it('finds a divergence after its last hash', async () => {
    const { match, playback } = await open();
    playback.seek(END_TICK - 1);
    (match.world as any).unit.hp[1] -= 5;
    match.step();
    expect(playback.divergence).to.include({ tick: END_TICK });
  });

  it('checks all of a large state, a part at a time', () => {
    const match = createMatch(compileOverlays([]), { scenario });
    const turns = () => [0, 120, 240].map((tick) => checkHash({ ...match.viewState(), tick }, 3));
    const before = turns();
    match.world.unit.hp[1]--;
    expect(turns().filter((hash, i) => hash !== before[i])).to.have.length(1);
  });

  it('rejoins at each snapshot when its rules are older', async () => {
    const { match, playback, rejoinCause } = await played(
      open((replay) => {
        replay.rulesVersion--;
        replay.recording.commands = [];
      }),
    );
    expect([rejoinCause, playback.divergence]).to.eql(['olderRules', undefined]);
    expect(match.hash()).to.equal(hashes.get(END_TICK));
  });

  it('opens from format 1, and plays to its end', async () => {
    const { match } = await played(open((replay) => (replay.rulesVersion = 0), fixture('format-1.replay')));
    expect(match.report().tick).to.equal(240);
    expect(match.report().units[0]).to.include({ name: 'tiger', type: 'tank' });
  });

  it('is refused when cut off, corrupt, later, too large or of another kind', async () => {
    const faultOf = (given) => faultsOf(() => decode(given))[0];
    const cutOff = fc.property(fc.integer({ min: 1, max: bytes.length - 1 }), (length) => {
      expect(faultOf(bytes.slice(0, length))).to.match(/^a.replay: .*cut off/);
    });
    fc.assert(cutOff, { seed: 1, numRuns: 30 });
    const inSnapshot = Buffer.from(bytes).indexOf('snapshots/0.gz') + 100;
    expect(faultOf(bytes.with(inSnapshot, ~bytes[inSnapshot]))).to.include('corrupt');
    expect(faultOf(packArchive({ 'replay.json': strToU8('{"formatVersion":2}') }))).to.include(
      'a later Echelon',
    );
    const huge = decode();
    huge.recording.keyframes[1].fields[0].length = 2e8;
    expect(faultOf(encodeReplay(huge))).to.include('limit of 512 MB');
    expect(faultOf(saveMatch((await open()).match))).to.equal(
      'a.replay: this is a saved match, not a replay',
    );
  });

  it('is refused when it needs a plugin', async () => {
    const error = await open((replay) => (replay.plugins = ['morale'])).catch((thrown) => thrown);
    expect(error.message).to.equal('a.replay: needs these plugins: morale');
  });
});
