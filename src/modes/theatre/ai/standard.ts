import { NEUTRAL } from '../../../components/unit.ts';
import { citiesOf, enemyOf, piecesOf, typeOf } from '../../../rules/theatre/position.ts';
import type { WarStance } from '../../../schema/generals.ts';
import { type PieceRole, ROLES } from '../../../schema/theatre.ts';
import { bestOf } from './actions.ts';
import type { Draft } from './draft.ts';
import { basesOf } from './stance.ts';

/** By piece. Infantry make for cities, and the rest go where the stance says. */
function goalsFor(draft: Draft, stance: WarStance): Map<number, number> {
  const { position, side } = draft;
  const hexesOf = (owner: number): number[] => citiesOf(position, owner).map((id) => position.city.hex[id]);
  const [neutral, theirs] = [hexesOf(NEUTRAL), hexesOf(enemyOf(side))];
  const enemies = piecesOf(position, enemyOf(side)).map((id) => position.piece.hex[id]);
  const fighting = {
    defend: basesOf(position, side),
    expand: enemies,
    attack: enemies,
    press: [...theirs, ...enemies],
  }[stance];
  const cities = stance === 'expand' ? neutral : [...neutral, ...theirs];
  const isFree = (hex: number): boolean =>
    position.piece.side[position.hexes.piece[hex]] !== side || !position.hexes.piece[hex];
  const free = cities.filter(isFree);
  return new Map(
    piecesOf(position, side).map((id) => {
      const hex = position.piece.hex[id];
      if (typeOf(position, id).role !== 'capture') return [id, draft.nearest(id, fighting)];
      if (neutral.includes(hex) || theirs.includes(hex)) return [id, hex];
      return [id, draft.nearest(id, stance === 'defend' || free.length === 0 ? fighting : free)];
    }),
  );
}

/** Each recruit is of the role that is furthest below its share of the stance's mix. */
function recruit(draft: Draft, stance: WarStance): void {
  const mix = draft.position.content.generals.stances.recruits[stance];
  const needOf = (role: PieceRole): number => mix[role] / (draft.army[role] + 1);
  for (const hex of draft.recruitingHexes()) {
    const [type] = ROLES.filter((role) => mix[role] > 0)
      .sort((a, b) => needOf(b) - needOf(a))
      .flatMap((role) => draft.affordable(role));
    draft.recruit(hex, type);
  }
}

/** Takes the best-scoring action for each unit, and looks no further. */
export function playByRules(draft: Draft, stance: WarStance): void {
  const goals = goalsFor(draft, stance);
  draft.moveArmy((id, hex) => draft.scorePlace(id, hex, goals.get(id) ?? hex), bestOf);
  recruit(draft, stance);
}
