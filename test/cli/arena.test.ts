import { expect } from 'chai';
import { useEchelon } from './echelon.ts';

describe('echelon with --mode arena', () => {
  const echelon = useEchelon();

  it('simulates a scripted player’s fight, and replays it', () => {
    const report = echelon.json('simulate --mode arena --player expert --seconds 20 --record fight.replay');
    expect(report.player.kills).to.be.above(0);
    expect(echelon.json('replay fight.replay')).to.deep.include(report);
  });

  it('knows one of its scenarios without being told the mode', () => {
    echelon.write('duel.json', { version: 1, spawners: { foe: { monster: 'boss', at: [0, 8] } } });
    expect(echelon.json('simulate duel.json --seconds 1').units[0]).to.include({ type: 'boss' });
  });

  it('plays many', () => {
    const { wins } = echelon.json('balance --mode arena --player idle --seeds 1-2 --jobs 1');
    expect(wins).to.include({ player: 0, enemies: 2 });
  });

  it('refuses a mod’s broken tree, with its file and the node’s path', () => {
    echelon.write('mod/arena/trees/grunt.json', { type: 'sequence', children: [{ type: 'dance' }] });
    expect(echelon.refusal('simulate --mode arena --content mod')).to.match(
      /grunt\.json.*children\[0\].*there is no node "dance"/,
    );
  });
});
