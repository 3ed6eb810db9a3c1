import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { NOBODY } from '../../engine/entities.ts';
import type { RangeFinder } from '../../input/range-finder.ts';
import { vehicleOf } from '../../rules/crew/aboard.ts';
import type { VehicleCamera } from '../../view/camera/vehicle-camera.ts';
import type { Pen } from '../canvas.ts';
import type { Markers } from '../hud/markers.ts';
import { type HudProps, PlayerHud } from '../hud/player-hud.tsx';
import { ArmamentGauge, HullGauge } from './vehicle-gauges.tsx';
import { VehicleButtons } from './vehicle-buttons.tsx';
import { ControlsOnEntering, ThreatWarning, VehicleAdvice } from './vehicle-prompts.tsx';
import { VehicleSight } from './vehicle-sight.ts';

const MINIMAP_METRES = { ground: 1200, air: 3200 };

interface VehicleHudProps extends HudProps {
  readonly camera: VehicleCamera;
  readonly range: RangeFinder;
}

/** In any seat of any vehicle. */
export function VehicleHud({ camera, range, ...props }: VehicleHudProps): JSX.Element | null {
  const { feed, touch } = props;
  const world = feed.watch();
  const sight = useMemo(() => new VehicleSight(feed, camera, range), [feed, camera, range]);
  const vehicle = vehicleOf(world, feed.soldier);
  if (vehicle === NOBODY) return null;
  const paint = (pen: Pen, markers: Markers): void => {
    const target = world.entities.resolve(world.seat.lockTarget[feed.soldier]);
    if (target !== NOBODY) markers.drawLock(pen, target, world.seat.lockShare[feed.soldier]);
    sight.draw(pen);
  };
  const seat = { world, soldier: feed.soldier, vehicle, tick: world.tick };
  return (
    <PlayerHud
      {...props}
      minimapMetres={world.aircraft.has[vehicle] ? MINIMAP_METRES.air : MINIMAP_METRES.ground}
      paint={paint}
      prompts={<VehicleAdvice {...seat} />}
      buttons={<VehicleButtons {...seat} touch={touch} />}
    >
      <div class="briefing">
        <ThreatWarning {...seat} />
        <ControlsOnEntering key={`${vehicle} ${world.seat.kind[feed.soldier]}`} {...seat} />
      </div>
      <HullGauge {...seat} />
      <ArmamentGauge {...seat} />
    </PlayerHud>
  );
}
