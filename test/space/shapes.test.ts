import { setFlagsFromString } from 'node:v8';
import { expect } from 'chai';
import { stage } from '../support/staging.ts';

describe('what the systems read of every point', () => {
  it('has one shape in V8, which keeps the reading quick', () => {
    setFlagsFromString('--allow-natives-syntax');
    const haveOneShape = new Function('first', 'second', 'return %HaveSameMap(first, second)');
    const listed = Array.from({ length: 30 }, (_, i) => ({ id: `P${i}`, at: [i * 120 - 1800, 0] }));
    const { points } = stage({ map: { size: 4000, points: listed } }).world.field;
    expect(points.filter((point) => !haveOneShape(point, points[0]))).to.eql([]);
  });
});
