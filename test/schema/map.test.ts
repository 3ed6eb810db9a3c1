import { expect } from 'chai';
import ridgeFile from '../../content/maps/ridge.json' with { type: 'json' };
import { InputError } from '../../src/engine/input-error.ts';
import { mapSchema, stagedMapSchema } from '../../src/schema/map.ts';
import { inFile, validate } from '../../src/schema/validate.ts';

const checkStaged = (map) => () => validate(stagedMapSchema, map, inFile('duel.json'));

describe('map schemas', () => {
  it('fill in a point from its id and place', () => {
    const [point] = checkStaged({ points: [{ id: 'A', at: [0, 0] }] })().points;
    expect(point).to.include({ name: 'A', radius: 50, owner: -1 });
  });

  it('name the file, the field and the cause of a fault', () => {
    const point = { id: 'A', at: [0, 0] };
    const faults = [
      [
        { size: 1000, points: [{ id: 'A', at: [600, 0] }] },
        'points[0].at: lies outside the map, which reaches 500 m',
      ],
      [{ points: [point, point] }, 'points[1].id: another point is already called "A"'],
      [
        {
          roads: [
            [
              [0, 0],
              [0, 0],
            ],
          ],
        },
        'roads[0][1]: repeats the place before',
      ],
      [{ roads: [[[0, 0]]] }, 'roads[0]: '],
      [{ lakes: [{ at: [0, 0], radius: -5 }] }, 'lakes[0].radius: '],
      [{ size: 1e6 }, 'size: '],
      [{ hills: [] }, 'hills: no such field'],
    ];
    for (const [map, message] of faults)
      expect(checkStaged(map)).to.throw(InputError, `duel.json: ${message}`);
  });

  it('refuse a map made for a generator that this release does not have', () => {
    const map = { ...ridgeFile, generator: { ...ridgeFile.generator, version: 2 } };
    expect(() => validate(mapSchema, map, inFile('new.json'))).to.throw(
      InputError,
      'new.json: generator.version',
    );
  });
});
