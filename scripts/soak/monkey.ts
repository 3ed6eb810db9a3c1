import { type BattleCommand, Button } from '../../src/components/commands.ts';
import type { WarCommand } from '../../src/components/theatre-commands.ts';
import { NOBODY } from '../../src/engine/entities.ts';
import { Random } from '../../src/engine/random.ts';
import { Match } from '../../src/modes/conquest/match.ts';
import type { ModeMatch } from '../../src/modes/mode.ts';
import { War } from '../../src/modes/theatre/war.ts';
import { playerOf } from '../../src/rules/player/presence.ts';
import { spawnChoices } from '../../src/rules/player/spawn-choices.ts';
import { STANCES } from '../../src/schema/fields.ts';
import type { Axial } from '../../src/space/hex/grid.ts';

/** Sends commands at random. Most name something that exists, or hardly any would be obeyed. */
export class Monkey {
  private readonly random: Random;

  constructor(
    private readonly match: ModeMatch,
    seed: number,
  ) {
    this.random = new Random().seed(seed);
  }

  /** Call before each tick. */
  act(): void {
    const { match, random } = this;
    if (random.chance(1 / 30)) match.send(match instanceof War ? this.inWar(match) : this.inBattle());
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }

  private inBattle(): BattleCommand {
    const { match, random } = this;
    const kind = random.below(20);
    if (kind < 2) return { type: 'equip', slot: random.below(4) };
    if (kind < 5)
      return { type: this.pick(['enter', 'enter', 'leave', 'swapSeat', 'acceptRequest'] as const) };
    if (kind < 6) return { type: 'focus', point: this.pick([null, 0, random.below(100)]) };
    if (kind < 8) {
      const choices =
        match instanceof Match && playerOf(match.world) !== NOBODY ? spawnChoices(match.world) : [];
      const { at, id } = this.pick([...choices, { at: 'squad' as const, id: random.below(1000) }]);
      return { type: 'deploy', at, id, class: this.pick([...Object.keys(match.world.content.classes), '']) };
    }
    const axis = (): number => this.pick([-1, 0, 1, 1, random.between(-1, 1)]);
    return {
      type: 'input',
      move: [axis(), axis()],
      heading: random.below(0x10000),
      pitch: this.pick([0, 0x4000, 0xc000, random.below(0x1000), random.below(0x10000)]),
      stance: this.pick(STANCES),
      buttons: Object.values(Button).reduce((held, button) => held + (random.chance(0.3) ? button : 0), 0),
    };
  }

  private inWar(war: War): WarCommand {
    const { random } = this;
    if (war.world.battle) return { type: 'battle', command: this.inBattle() };
    const { units, cities } = war.report();
    const near = ([q, r]: Axial): Axial => [q + random.below(7) - 3, r + random.below(7) - 3];
    const draw = (): WarCommand & { type: Exclude<WarCommand['type'], 'battle'> } => {
      const { at } = this.pick([...units, ...cities]);
      const to = this.pick([near(at), this.pick([...units, ...cities]).at]);
      return this.pick([
        { type: this.pick(['move', 'move', 'attack', 'fight'] as const), from: at, to },
        { type: this.pick(['capture', 'undo'] as const), at },
        { type: 'recruit', at, unit: this.pick([...Object.keys(war.world.content.theatre.units), '']) },
      ]);
    };
    if (random.chance(0.1)) return draw();
    return Array.from({ length: 40 }, draw).find((command) => !war.refusalOf(command)) ?? { type: 'endTurn' };
  }
}
