// Scenarios on the ridge map. They are staged, so that tuning the armies does not move the fight out of the picture.

type Place = readonly [number, number];
type Side = 'coalition' | 'vpa';

/** Units of one side, each as `[type, x, z]`. With `advance`, each goes that far along x and z. */
function force(
  side: Side,
  heading: number,
  units: readonly [string, number, number][],
  advance?: Place,
): object[] {
  return units.map(([type, x, z]) => ({
    type,
    side,
    heading,
    at: [x, z],
    goTo: advance && [x + advance[0], z + advance[1]],
  }));
}

function onRidge(units: object[], player?: object): object {
  return { version: 1, seed: 4, map: 'ridge', units, player };
}

const DEFENDERS = force('vpa', 290, [
  ['truck', -8, 6],
  ['lightVehicle', 22, -16],
  ['apc', 48, -34],
  ['rifleSquad', -6, -12],
  ['rifleSquad', 8, 18],
  ['machineGunSquad', 22, 4],
  ['rifleSquad', 12, -28],
  ['rifleSquad', 36, 26],
  ['antiTankSquad', 55, -10],
  ['rifleSquad', 70, -40],
]);

const ATTACKERS = force(
  'coalition',
  120,
  [
    ['tank', -125, 82],
    ['apc', -150, 92],
    ['rifleSquad', -104, 66],
    ['rifleSquad', -98, 78],
    ['machineGunSquad', -112, 40],
    ['rifleSquad', -100, 24],
    ['antiTankSquad', -118, 58],
    ['rifleSquad', -86, 92],
  ],
  [70, -46],
);

export function assault(player?: object): object {
  return onRidge([...ATTACKERS, ...DEFENDERS], player);
}

export function sniping(player: object): object {
  return onRidge(
    DEFENDERS.map((unit) => ({ ...unit, holdFire: true })),
    player,
  );
}

export function airSupport(player: object): object {
  const own = { name: 'own', type: 'attackHelicopter', side: 'coalition', at: [-260, 110], heading: 112 };
  return onRidge([...ATTACKERS, ...DEFENDERS, own], { ...player, vehicle: 'own' });
}

export function convoy(): object {
  const column: [string, number, number][] = [
    ['tank', -452, 21],
    ['apc', -468, 11],
    ['truck', -482, 0],
    ['tank', -495, -12],
    ['airDefence', -507, -25],
    ['truck', -519, -39],
  ];
  const escort = force('coalition', 75, [['attackHelicopter', -640, -20]], [900, 200]);
  return onRidge([
    ...force('coalition', 60, column).map((unit) => ({ ...unit, goTo: [-220, 105] })),
    ...escort,
  ]);
}
