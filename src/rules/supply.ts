import type { BattleWorld } from './world.ts';

export function isLowOnAmmunition({ squad, content }: BattleWorld, id: number): boolean {
  return squad.fightingSeconds[id] >= content.combat.ammunition.fightingSeconds;
}

export function restock({ squad }: BattleWorld, id: number): void {
  squad.fightingSeconds[id] = squad.restingSeconds[id] = 0;
}
