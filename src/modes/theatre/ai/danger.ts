import { attackOf, defenceOf } from '../../../rules/theatre/combat.ts';
import { piecesOf, type Position, typeOf } from '../../../rules/theatre/position.ts';

/** The enemy fire that could reach each hex next turn. */
export class Danger {
  private readonly gunners: number[][];

  constructor(
    private readonly position: Position,
    enemy: number,
  ) {
    const { board, piece } = position;
    this.gunners = Array.from({ length: board.grid.count }, () => []);
    for (const id of piecesOf(position, enemy)) {
      const { move, range } = typeOf(position, id);
      board.grid.around(piece.hex[id], move + range[1], (hex) => this.gunners[hex].push(id));
    }
  }

  /** The worth that a piece would lose there, if all of it were aimed at him. */
  to(id: number, hex: number): number {
    const { position } = this;
    const { health, hex: hexOf } = position.piece;
    const type = typeOf(position, id);
    const defence = defenceOf(position, type, health[id], hex);
    let damage = 0;
    for (const gunner of this.gunners[hex]) {
      if (health[gunner] === 0) continue;
      const attack = attackOf(position, typeOf(position, gunner), health[gunner], hexOf[gunner]);
      damage += (attack * attack) / (attack + defence);
    }
    return (Math.min(damage, health[id]) / type.health) * type.worth;
  }
}
