import { Menu, type MenuChoice } from '../ui/screens/menu.tsx';
import { MenuCamera } from '../view/camera/menu-camera.ts';
import type { Shot } from '../view/camera/shot.ts';
import { freshSeed, type Role, type Setting } from './scene.ts';

/** The menu, with a battle going on behind it. */
export function createMenuRole({ address, match, go }: Setting): Role {
  const camera = new MenuCamera(match.world);
  const opening = match.snapshot();
  const { side = 'coalition', difficulty = 'normal' } = address.match;
  const start = (choice: MenuChoice, spectate: boolean): void =>
    go({ ...address, scene: 'conquest', spectate, match: { ...address.match, ...choice } });

  return {
    ui: <Menu initial={{ side, difficulty, seed: match.options.seed }} shuffle={freshSeed} onStart={start} />,
    present(moment: number): Shot {
      camera.update(moment);
      return camera.shot;
    },
    control(): void {
      if (match.isOver) match.restore(opening);
    },
  };
}
