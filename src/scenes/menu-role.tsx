import { Menu, type MenuChoice } from '../ui/screens/menu.tsx';
import { Director } from '../view/camera/director.ts';
import { createShot, type Shot } from '../view/camera/shot.ts';
import { freshSeed, type Role, type Setting } from './scene.ts';

/** The menu covers the left of the picture, so the camera turns left by this share of its field of view. */
const ASIDE = 0.19;

/** The menu, with a battle going on behind it. */
export function createMenuRole({ address, match, go }: Setting): Role {
  const shot = createShot(match.world.content.camera.fieldOfView);
  const director = new Director(match.world, shot);
  const opening = match.snapshot();
  const { side = 'coalition', difficulty = 'normal' } = address.match;
  const start = (choice: MenuChoice, spectate: boolean): void =>
    go({ ...address, scene: 'conquest', spectate, match: { ...address.match, ...choice } });

  return {
    ui: <Menu initial={{ side, difficulty, seed: match.options.seed }} shuffle={freshSeed} onStart={start} />,
    present(moment: number): Shot {
      director.update(moment);
      return { ...shot, heading: shot.heading - ASIDE * shot.fieldOfView };
    },
    control(): void {
      if (match.isOver) match.restore(opening);
    },
  };
}
