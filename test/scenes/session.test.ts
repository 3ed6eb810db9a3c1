import { expect } from 'chai';
import fc from 'fast-check';
import { Session } from '../../src/scenes/session.ts';

/** A match whose ticks each take that long on the session's clock. */
function start(tickMilliseconds = 0) {
  const match = { world: { tick: 0 }, isOver: false, step: () => void match.world.tick++ };
  return { match, session: new Session(match, () => match.world.tick * tickMilliseconds) };
}

describe('a session', () => {
  it('keeps true time at any frame rate from 5 a second up, and draws between the last two ticks', () => {
    const frames = fc.array(fc.double({ min: 0.001, max: 0.2, noNaN: true }), { maxLength: 200 });
    const property = fc.property(frames, (lengths) => {
      const { match, session } = start();
      let elapsed = 0;
      for (const seconds of lengths) {
        session.advance(seconds);
        elapsed += seconds;
        expect(session.moment).to.be.closeTo(elapsed * 120, 1e-6);
        expect(session.moment).to.be.within(match.world.tick - 1, match.world.tick);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('does not leap after a frame of a minute', () => {
    const { match, session } = start();
    session.advance(60);
    expect(match.world.tick).to.equal(30);
  });

  it('drops the ticks that it has no time for, and owes none afterwards', () => {
    const { match, session } = start(25);
    session.advance(0.2);
    expect(match.world.tick).to.equal(4);
    session.advance(1 / 120);
    expect(match.world.tick).to.equal(5);
  });

  it('runs at the chosen speed', () => {
    const { match, session } = start();
    session.speed.value = 4;
    session.advance(0.125);
    expect(match.world.tick).to.equal(60);
  });

  it('stands still while held, but can be stepped', () => {
    const { session } = start();
    session.isHeld.value = true;
    session.advance(0.1);
    expect(session.moment).to.equal(0);
    session.step(3);
    expect(session.moment).to.equal(3);
  });

  it('lets the controls speak before each tick, and stops at the match’s end', () => {
    const { match, session } = start();
    session.beforeTick = () => void (match.isOver = match.world.tick === 4);
    session.step(100);
    session.advance(0.1);
    expect(match.world.tick).to.equal(5);
  });
});
