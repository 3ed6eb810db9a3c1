import { RoutePlanner } from '../../src/space/routes.ts';
import { walk } from './fields.ts';

function placesOf(route, from) {
  return [from, ...Array.from({ length: route.count }, (_, i) => ({ x: route.x[i], z: route.z[i] }))];
}

export function ask(planner, method, mobility, from, to) {
  const route = planner[method](mobility, from.x, from.z, to.x, to.z);
  const places = placesOf(route, from);
  const steps = places.slice(1).flatMap((next, leg) => walk(places[leg], next, 1));
  const { length, work, reachesGoal } = route;
  return { places, steps, end: places.at(-1), length, work, reachesGoal };
}

export const plan = (field, mobility, [x, z], [toX, toZ]) =>
  ask(new RoutePlanner(field), 'plan', mobility, { x, z }, { x: toX, z: toZ });
export const detour = (field, mobility, [x, z], [toX, toZ]) =>
  ask(new RoutePlanner(field), 'detour', mobility, { x, z }, { x: toX, z: toZ });
