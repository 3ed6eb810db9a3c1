import { hz } from '../../engine/rate.ts';
import { run, type Schedule } from '../../engine/schedule.ts';
import { BEAT } from '../../rules/theatre/order-queue.ts';
import { casualtiesSystem } from '../../systems/theatre/casualties.ts';
import { ordersSystem } from '../../systems/theatre/orders.ts';
import { turnsSystem } from '../../systems/theatre/turns.ts';
import { victorySystem } from '../../systems/theatre/victory.ts';
import { battleSystem, engagementSystem } from './engagement.ts';
import { generalsSystem } from './generals.ts';
import type { TheatreWorld } from './world.ts';

// prettier-ignore
export const THEATRE_SCHEDULE: Schedule<TheatreWorld> = [
  run('battle',     hz(120), battleSystem),
  run('generals',   BEAT,    generalsSystem),
  run('orders',     BEAT,    ordersSystem),
  run('engagement', BEAT,    engagementSystem),
  run('casualties', BEAT,    casualtiesSystem, 'pieces'),
  // Before the turn passes, so that the last turn is judged without the next one's income.
  run('victory',    BEAT,    victorySystem),
  run('turns',      BEAT,    turnsSystem),
];
