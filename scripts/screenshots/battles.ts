// Scenarios on the ridge map. They are staged, so that tuning the armies does not move the fight out of the picture.

type Side = 'coalition' | 'vpa';

/** Units of one side, each as `[type, x, z]`. */
function force(side: Side, heading: number, units: readonly [string, number, number][]): object[] {
  return units.map(([type, x, z]) => ({ type, side, heading, at: [x, z] }));
}

function onRidge(units: object[], player?: object): object {
  return { version: 1, seed: 4, map: 'ridge', difficulty: 'easy', units, player };
}

const DEFENDERS = force('vpa', 120, [
  ['truck', -9, -16],
  ['lightVehicle', -24, 17],
  ['apc', -52, 36],
  ['rifleSquad', 2, 10],
  ['rifleSquad', -8, -2],
  ['machineGunSquad', -22, -2],
  ['rifleSquad', -12, 34],
  ['rifleSquad', -30, -22],
  ['antiTankSquad', -42, 14],
  ['rifleSquad', 14, 30],
]);

const ATTACKERS = force('coalition', 300, [
  ['tank', 38, -25],
  ['apc', 46, 4],
  ['rifleSquad', 46, -35],
  ['rifleSquad', 30, -36],
  ['machineGunSquad', 46, -16],
  ['rifleSquad', 34, -10],
  ['rifleSquad', 22, -46],
]);

/** It comes up late, so that its end follows the first wreck's smoke. */
const RELIEF = { type: 'tank', side: 'vpa', at: [-220, 105], heading: 105, goTo: [-14, 10] };

export function assault(player?: object): object {
  return onRidge([...ATTACKERS, ...DEFENDERS, RELIEF], player);
}

export function sniping(player: object): object {
  return onRidge(
    DEFENDERS.map((unit) => ({ ...unit, holdFire: true })),
    player,
  );
}

export function airSupport(player: object): object {
  const own = { name: 'own', type: 'attackHelicopter', side: 'coalition', at: [190, -90], heading: 295 };
  return onRidge([...ATTACKERS, ...DEFENDERS, own], { ...player, vehicle: 'own' });
}

export function convoy(): object {
  const column: [string, number, number][] = [
    ['tank', -452, 21],
    ['apc', -468, 11],
    ['apc', -482, 0],
    ['tank', -495, -12],
    ['airDefence', -507, -25],
    ['truck', -519, -39],
  ];
  return onRidge(force('coalition', 60, column).map((unit) => ({ ...unit, goTo: [-220, 105] })));
}
