import type { Content } from '../../schema/content.ts';
import type { BoardModel, PieceType } from '../../schema/theatre.ts';
import { drum, rod, tube } from '../kit/forms.ts';
import { box } from '../kit/shapes.ts';
import { type Blueprint, FINISH, Joint, type Section } from '../vehicles/blueprint.ts';
import { blueprintOf } from '../vehicles/catalogue.ts';
import { addBody, addWings, rounded } from '../vehicles/models/airframe.ts';

const { paint, pale, dark, gunmetal, rubber, glass, steel } = FINISH;

const howitzer: Blueprint = {
  name: 'howitzer',
  size: [4, 7.4, 2.6],
  turret: { ringZ: 0, trunnion: [0, 1.4, 0], muzzleZ: 4.6, restPitch: 0.5 },
  build(hull: Section): void {
    hull
      .pair(drum(0.9, 0.5, 10), rubber, [1.55, 0.9, 0])
      .pair(drum(0.45, 0.56, 8), paint, [1.55, 0.9, 0])
      .add(box(2.8, 0.4, 0.6), dark, [0, 0.9, 0])
      .pair(rod([0.5, 0.9, 0], [1.7, 0.2, -3.3], 0.26, 0.2), paint)
      .pair(box(0.8, 0.5, 0.2), gunmetal, [1.72, 0.25, -3.45])
      .pair(box(1.25, 1.5, 0.14), pale, [0.95, 1.7, 0.55], [-0.3, 0.25, 0]);
    hull.on(Joint.gun, [0, 1.4, 0]).add(box(0.75, 0.75, 2.6), paint, [0, 1.4, 0]);
    hull
      .on(Joint.barrel, [0, 1.4, 0])
      .add(tube(0.26, 1, 4.4, 8, 0.19), gunmetal, [0, 1.5, 0])
      .add(tube(0.3, 4.1, 4.7, 8), steel, [0, 1.5, 0]);
  },
};

const bomber: Blueprint = {
  name: 'bomber',
  size: [20, 16, 4.4],
  // prettier-ignore
  build(hull: Section): void {
    addBody(hull, [[8, 0.2, 0.8, 1.1], [6.4, 0.95, 0.1, 1.9], [0, 1.1, 0, 2.1], [-8, 0.3, 1.1, 1.7]], paint);
    addWings(hull, [0.8, 1.8, 3, -1.2], [10, 1.6, -1, -2.8], 0.5, paint);
    addWings(hull, [0.3, 1.6, -5.4, -7.6], [3.8, 1.7, -7, -8.2], 0.2, paint);
    addWings(hull, [0, 1.7, -4, -7.6], [0, 4.6, -7, -8.2], 0.3, pale);
    hull.add(rounded([[6.9, 0.4, 1.2, 1.65], [5.9, 0.65, 1.2, 2.25], [4.6, 0.5, 1.2, 2.1]]), glass);
    for (const [x, z] of [[3.2, 1.4], [6, 0.3]]) hull.pair(tube(0.45, -1.4, 2, 8, 0.58), gunmetal, [x, 1.3, z]);
  },
};

/** For what the battlefield has no model of. */
const OWN_MODELS: Readonly<Record<BoardModel, Blueprint>> = { howitzer, bomber };

/** Nothing, for a piece that is shown as soldiers. */
export function blueprintFor(
  { unitTypes }: Content,
  { model }: PieceType,
  side: number,
): Blueprint | undefined {
  const type = unitTypes.find(({ id }) => id === model);
  if (!type) return OWN_MODELS[model as BoardModel];
  return type.men > 0 ? undefined : blueprintOf(type, side);
}
