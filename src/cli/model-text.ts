import type { SoldierReport } from '../view/models/soldiers/report.ts';
import { percentage, table } from './text.ts';

export function describeSoldier(report: SoldierReport): string {
  const { kind, bones, scale, facing, weapon, textures, meshes, clips } = report;
  const bands = Object.entries(report.bands).map(([band, cost]) => [band, cost.triangles, cost.drawCalls]);
  const actions = Object.entries(report.actions).map(([action, clip]) => [action, clip ?? '(made up)']);
  const stances = report.stances.map(({ stance, height, width, length, shareInCapsule }) => [
    stance,
    ...[height, width, length].map((metres) => metres.toFixed(2)),
    percentage(shareInCapsule, 1),
  ]);
  return [
    [
      `${kind}; bones: ${bones}; clips: ${clips.length}; textures: ${textures.join(', ') || 'none'}`,
      `Scaled by ${scale}. It faces ${facing}, and carries ${weapon === 'own' ? 'its own' : "the squad's"} weapon.`,
    ].join('\n'),
    table(['band', 'triangles', 'draw calls'], bands),
    table(['action', 'clip'], actions),
    table(['stance', 'height', 'width', 'length', 'in the capsule'], stances),
    table(
      ['mesh', 'triangles'],
      meshes.map(({ name, triangles, isHidden }) => [isHidden ? `${name} (hidden)` : name, triangles]),
    ),
    ...(report.advice.length > 0
      ? [['Advice:', ...report.advice.map((line) => `- ${line}`)].join('\n')]
      : []),
  ].join('\n\n');
}
