import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { expect } from 'chai';
import { limitFiltering } from '../../src/view/filtering.ts';
import { qualityFor } from '../../src/view/quality.ts';
import { ResolutionGovernor } from '../../src/view/resolution.ts';

describe('the first quality', () => {
  for (const [renderer, isHandheld, quality] of [
    ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)', false, 'low'],
    ['Adreno (TM) 740', true, 'low'],
    ['ANGLE (Intel, Intel(R) UHD Graphics 620 Direct3D11 vs_5_0 ps_5_0, D3D11)', false, 'medium'],
    ['', false, 'medium'],
    ['ANGLE (NVIDIA, NVIDIA GeForce RTX 3060 Direct3D11 vs_5_0 ps_5_0, D3D11)', false, 'high'],
  ]) {
    it(`is ${quality} for "${renderer.slice(0, 40)}"`, () => {
      expect(qualityFor({ renderer, isHandheld })).to.equal(quality);
    });
  }
});

describe('anisotropic filtering', () => {
  for (const [renderer, most] of [
    ['llvmpipe, or similar', 1],
    ['ANGLE (Mesa, llvmpipe (LLVM 15.0.6 256 bits), OpenGL 4.5)', 1],
    ['NVIDIA GeForce GTX 980, or similar', 16],
  ]) {
    it(`goes up to ${most} on "${renderer.slice(0, 24)}", after a lost context too`, () => {
      const engine = new NullEngine();
      engine.getCaps().maxAnisotropy = 16;
      limitFiltering(engine, renderer);
      expect(engine.getCaps().maxAnisotropy).to.equal(most);
      engine.getCaps().maxAnisotropy = 16;
      engine.onContextRestoredObservable.notifyObservers(engine);
      expect(engine.getCaps().maxAnisotropy).to.equal(most);
      engine.dispose();
    });
  }
});

describe('the resolution', () => {
  /** Returns how many times it changed. */
  function play(governor, seconds, frameSecondsAt) {
    let changes = 0;
    for (let time = 0; time < seconds; time += frameSecondsAt(governor.scale)) {
      changes += Number(governor.record(frameSecondsAt(governor.scale)));
    }
    return changes;
  }

  it('falls to half at the least while frames are slow, and comes back when they are quick', () => {
    const governor = new ResolutionGovernor();
    play(governor, 30, () => 0.1);
    expect(governor.scale).to.equal(0.5);
    play(governor, 30, () => 1 / 60);
    expect(governor.scale).to.equal(1);
  });

  it('ignores one long pause', () => {
    const governor = new ResolutionGovernor();
    governor.record(20);
    expect(play(governor, 5, () => 1 / 60)).to.equal(0);
  });

  it('settles when one step makes the difference between quick and slow', () => {
    const governor = new ResolutionGovernor();
    const frameSecondsAt = (scale) => (scale > 0.75 ? 1 / 30 : 1 / 60);
    play(governor, 200, frameSecondsAt);
    expect(play(governor, 120, frameSecondsAt)).to.be.at.most(2);
  });
});
