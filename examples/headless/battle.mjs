// A whole battle with no picture, and its replay:  node battle.mjs
import { writeFileSync } from 'node:fs';
import { createContent, createMatch, recordMatch, TICKS_PER_SECOND } from 'echelon';

const content = createContent({ mods: [{ modes: { quick: { tickets: 60 } } }] });
const match = createMatch(content, { mode: 'quick', seed: 7 });
const replayFile = recordMatch(match);

match.listen((event) => {
  const facts = match.factsOf(event);
  if (facts?.type !== 'captured') return;
  console.log(`${Math.round(match.world.tick / TICKS_PER_SECOND)} s: ${facts.point} is ${facts.owner}`);
});

const { winner, seconds, hash } = match.run().report();
console.log(`${winner} after ${seconds} s, with hash ${hash}`);

// `echelon replay battle.replay` checks it, and the game plays it if it is dropped on the page.
writeFileSync('battle.replay', await replayFile());
