import { forcesOf } from '../modes/conquest/forces.ts';
import type { Game } from '../ui/screens/games.ts';
import { Menu, type MenuChoice } from '../ui/screens/menu.tsx';
import { Director } from '../view/camera/director.ts';
import { createShot, type Shot } from '../view/camera/shot.ts';
import { freshSeed, type Role, type Setting } from './scene.ts';

/** The menu covers the left of the picture, so the camera turns left by this share of its field of view. */
const ASIDE = 0.19;

/** The menu, with a battle going on behind it. */
export function createMenuRole({ address, match, go }: Setting): Role {
  const { content } = match.world;
  const shot = createShot(content.camera.fieldOfView);
  const director = new Director(match.world, shot);
  const opening = match.snapshot();
  const { mode = match.options.mode, scale = 1, side = 'coalition', difficulty = 'normal' } = address.match;
  const sizes = Object.keys(content.modes);
  const initial: MenuChoice = {
    mode: sizes.includes(mode) ? mode : sizes[0],
    scale,
    side,
    generals: { coalition: 'human', vpa: 'standard' },
    difficulty,
    seed: match.options.seed,
  };

  const start = ({ id, fields }: Game, choice: MenuChoice, spectate: boolean): void => {
    // A link's map goes with its size.
    const map = choice.mode === mode ? address.match.map : undefined;
    const { strategist } = address.match;
    const asked = {
      ...(fields.includes('size') && { mode: choice.mode, map, strategist }),
      ...(fields.includes('scale') && choice.scale > 1 && { scale: choice.scale }),
      ...(fields.includes('side') && { side: choice.side }),
      ...(fields.includes('difficulty') && { difficulty: choice.difficulty }),
      ...(fields.includes('seed') && { seed: choice.seed }),
    };
    const { coalition, vpa } = fields.includes('generals') ? choice.generals : {};
    go({ ...address, scene: id, spectate, coalition, vpa, match: asked });
  };

  return {
    ui: (
      <Menu
        sizes={sizes}
        initial={initial}
        shuffle={freshSeed}
        forcesOf={(choice) => forcesOf(content, choice.mode, choice.scale)}
        onStart={start}
        onLab={() => go({ ...address, scene: 'lab', match: {} })}
      />
    ),
    present(moment: number): Shot {
      director.update(moment);
      return { ...shot, heading: shot.heading - ASIDE * shot.fieldOfView };
    },
    control(): void {
      if (match.isOver) match.restore(opening);
    },
  };
}
