import type { Plugin } from '../engine/plugin.ts';
import { OTHER_MODE_NAMES } from '../modes/catalogue.ts';
import type { ModeMatch } from '../modes/mode.ts';
import { SIDES } from '../schema/fields.ts';
import type { MatchOptions } from '../schema/match-options.ts';
import { childOf } from '../schema/overlay.ts';
import { isAiKind } from '../schema/war-options.ts';
import type { MatchFlags } from './flags.ts';
import { printable } from './text.ts';

/** For each flag, why it would change nothing in this match; or nothing, where it would. */
type Reasons = Partial<Record<keyof MatchFlags, string | false>>;

const NO_PLAYER = 'there is no player; add --player';

function inConquest(flags: MatchFlags, { scenario, player, side }: MatchOptions): Reasons {
  const isStaged = childOf(scenario, 'player') !== undefined;
  const hasNobody = !isStaged && player === 'none';
  return {
    side: hasNobody ? NO_PLAYER : flags.side !== side && `the scenario's player is on the side ${side}`,
    difficulty: hasNobody && NO_PLAYER,
    player: isStaged && (player === 'none' || player === 'idle') && 'the scenario has a player of its own',
    strategist:
      scenario !== undefined && !childOf(scenario, 'commanders') && 'the scenario has no commanders',
  };
}

function inTheatre({ ai }: MatchFlags): Reasons {
  return {
    side: 'both sides are led by AIs; choose them with --ai',
    difficulty: !SIDES.some((side) => isAiKind(ai?.[side] ?? 'advanced')) && '--ai leaves no level open',
  };
}

const IN_ARENA: Reasons = { side: 'Arena has no sides', strategist: 'Arena has no commanders' };

/** Whether a `--set` is plainly of a mode or a roster that is not being played. */
function isOfAnotherMode(setting: string, { options: { mode }, world }: ModeMatch): boolean {
  const [, file, entry] = /^\s*([^\s=.]+)\.([^\s=.]+)/.exec(setting) ?? [];
  if (file === 'modes') return entry !== mode;
  if (file === 'rosters') return entry !== world.content.modes[mode]?.roster;
  return OTHER_MODE_NAMES.includes(file) && file !== mode;
}

function hasNoSystemIn({ systems = [] }: Plugin, kind: string): boolean {
  return systems.length > 0 && systems.every(({ mode = 'conquest' }) => mode !== kind);
}

export function idleFlag(flag: string, reason: string): string {
  return `${flag}: has no effect, because ${reason}`;
}

/** A line for each flag that is harmless beside the others, but does nothing. */
export function idleFlags(flags: MatchFlags, match: ModeMatch): string[] {
  const { mode } = match.options;
  const kind = OTHER_MODE_NAMES.includes(mode) ? mode : 'conquest';
  const reasons =
    kind === 'theatre' ? inTheatre(flags) : kind === 'arena' ? IN_ARENA : inConquest(flags, match.options);
  return [
    ...Object.entries(reasons).flatMap(([name, reason]) => {
      const value = childOf(flags, name);
      return reason && typeof value === 'string' ? idleFlag(`--${name} ${value}`, reason) : [];
    }),
    ...(flags.set ?? [])
      .filter((setting) => isOfAnotherMode(setting, match))
      .map((setting) => idleFlag(`--set ${setting}`, `the mode ${mode} does not read it`)),
    ...match.world.content.plugins
      .filter((plugin) => hasNoSystemIn(plugin, kind))
      .map(({ name }) => `plugin ${name}: none of its systems runs in the mode ${mode}`),
  ];
}

export function warn(lines: readonly string[]): void {
  for (const line of new Set(lines)) console.warn(printable(line));
}
