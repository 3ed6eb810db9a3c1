import type { JSX } from 'preact';

/** Outlines in a box of 24 by 24. A class or a piece of equipment goes by its id in the content. */
export const ICONS = {
  fire: 'M9 20V10C9 7 10.5 5 12 3C13.5 5 15 7 15 10V20ZM9 11H15M8 20H16',
  aim: 'M12 5A7 7 0 1 0 12 19A7 7 0 1 0 12 5M12 2V9M12 15V22M2 12H9M15 12H22',
  reload: 'M19 12A7 7 0 1 1 16.5 6.6M17 2.5V7H12.5',
  standing: 'M12 2.5A2 2 0 1 0 12 6.5A2 2 0 1 0 12 2.5M12 7V14L9 21M12 14L15 21M12 9.5H18',
  crouched: 'M12 6A2 2 0 1 0 12 10A2 2 0 1 0 12 6M11 10.5L9 16H15V21M9 16V21H4M11 12.5H19',
  prone: 'M17 10A2 2 0 1 0 17 14A2 2 0 1 0 17 10M2 17H10L14.5 15L17 17.5H23',
  breath: 'M3 9H14A3 3 0 1 0 11 6M3 13H18A3 3 0 1 1 15 16M3 17H10',
  menu: 'M8 5V19M16 5V19',
  scoreboard: 'M4 20V12H9V20M9 20V5H15V20M15 20V9H20V20M3 20H21',
  radio: 'M7 9H17V21H7ZM9 9V3M10 13H14M10 17H14',
  enter: 'M13 4H20V20H13M3 12H14M10 8L14 12L10 16',
  swap: 'M4 8H19M15 4L19 8L15 12M20 16H5M9 12L5 16L9 20',
  view: 'M2 12Q12 0 22 12Q12 24 2 12M12 9A3 3 0 1 0 12 15A3 3 0 1 0 12 9',
  flares: 'M12 3V7M9 10Q5 12 4 18M15 10Q19 12 20 18M12 11V19M3 21H5M11 22H13M19 21H21',
  up: 'M5 15L12 8L19 15',
  down: 'M5 9L12 16L19 9',
  gun: 'M1 10H16V9H19M16 10H23M1 10V15L6 13H16V10M8 13L7 17M12 13Q12 16 14 18',
  grenadeLauncher: 'M11 8H22V13H11ZM11 10H2V15L7 13H11M9 13L8 18M17 13V17',
  medicalBox: 'M3 7H21V20H3ZM9 7V4H15V7M12 10V17M8.5 13.5H15.5',
  smokeGrenade: 'M5 11H12V21H5ZM7 11V8H10V11M13 7Q13 3 16.5 4Q20 2 21 6Q23 10 18 10H16',
  antiTankRocket: 'M2 11H13V14H2ZM13 11L17 9L23 12.5L17 16L13 14M7 14V18M10 11V8',
  repairTool: 'M3 18L11 10Q9 3 17 3L14 7L17 10L21 7Q21 15 14 13L6 21Z',
  antiTankMine: 'M2 18V14L5 12H19L22 14V18ZM9 12V9H15V12M7 15H17',
  ammunitionBox: 'M3 7H21V20H3ZM9 7V4H15V7M8 11V16M12 11V16M16 11V16',
  antiAirMissile: 'M21 3L19 8L9 18L6 15L16 5ZM9 12H4L6 15M12 15V20L9 18M5 19L3 21',
  binoculars: 'M2 19V14L5 5H10V19ZM22 19V14L19 5H14V19ZM10 10H14M2 15H10M14 15H22',
  laserDesignator: 'M2 8H11V16H2ZM11 10H13V14H11M16 12H17M21 9V15M19.5 12H23M6 16V20',
  spawnBeacon: 'M8 21L12 11L16 21ZM8.5 12.5Q6 9 8.5 5.5M15.5 12.5Q18 9 15.5 5.5M5 15Q0 9 5 3M19 15Q24 9 19 3',
  item: 'M4 8L12 4L20 8V16L12 20L4 16ZM4 8L12 12L20 8M12 12V20',
  assault: 'M5 10L12 3L19 10M5 15.5L12 8.5L19 15.5M5 21L12 14L19 21',
} as const;

export type IconName = keyof typeof ICONS;

const ALIASES: Readonly<Partial<Record<string, IconName>>> = {
  engineer: 'repairTool',
  support: 'ammunitionBox',
  recon: 'aim',
};

/** What a mod adds has a plain one. */
export function iconFor(id: string): IconName {
  return Object.hasOwn(ICONS, id) ? (id as IconName) : (ALIASES[id] ?? 'item');
}

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
