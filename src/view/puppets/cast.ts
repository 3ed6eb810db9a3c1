import { type BandId, BANDS } from '../../schema/assets.ts';
import { SIDES } from '../../schema/fields.ts';
import type { UnitType } from '../../schema/unit-types.ts';
import type { Stage } from '../stage.ts';
import { Crowd } from './crowd.ts';
import type { Figure } from './figure.ts';

/** Which figure stands for the men of a squad type in a band; the built-in soldier where there is none. */
export type Casting = (band: BandId, side: number, squadType: string) => Figure | undefined;

/** The crowds of a casting: one for each figure in each band, however many sides and types share it. */
export class Cast {
  readonly crowds: readonly Crowd[];
  private readonly byRole: (readonly Crowd[])[];

  constructor(
    stage: Stage,
    types: readonly UnitType[],
    soldier: Readonly<Record<BandId, Figure>>,
    casting: Casting,
  ) {
    const crowdsOfBand = BANDS.map(() => new Map<Figure, Crowd>());
    const crowdOf = (figure: Figure, band: number): Crowd => {
      const crowd = crowdsOfBand[band].get(figure) ?? new Crowd(stage, figure, BANDS[band]);
      crowdsOfBand[band].set(figure, crowd);
      return crowd;
    };
    this.byRole = types.flatMap((type) =>
      SIDES.map((_, side) =>
        type.men > 0 ? BANDS.map((id, band) => crowdOf(casting(id, side, type.id) ?? soldier[id], band)) : [],
      ),
    );
    this.crowds = crowdsOfBand.flatMap((crowds) => [...crowds.values()]);
  }

  /** By band. */
  crowdsFor(squadType: number, side: number): readonly Crowd[] {
    return this.byRole[squadType * SIDES.length + side];
  }

  dispose(): void {
    for (const crowd of this.crowds) crowd.dispose();
  }
}
