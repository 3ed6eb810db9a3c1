// Mocha loads this before any test, so it imports nothing of the game.

/** Where `npm start` serves the page, unless that port was taken. */
const PAGE = process.env.ECHELON_URL ?? 'http://127.0.0.1:8080/';
const MOST_LINKS = 3;

let staged: { options: Record<string, unknown>; world: { tick: number } }[] = [];

/** Remembers a staged match until the test ends. */
export function noteStaged(match) {
  staged = [...staged, match].slice(-MOST_LINKS);
  return match;
}

/** Opens the scenario at tick 0, paused, with the AI debugger. */
export function linkTo({ scenario, mode, seed, difficulty, side }) {
  const query = new URLSearchParams({ scene: 'conquest', mode, seed, difficulty, side });
  return `${PAGE}?${query}&spectate&paused&debugger#${new URLSearchParams({ scenario: JSON.stringify(scenario) })}`;
}

export const mochaHooks = {
  afterEach() {
    const { err } = this.currentTest;
    for (const { options, world } of err ? staged : [])
      err.stack += `\n\nIts scenario had reached tick ${world.tick}. With npm start running, watch it at\n${linkTo(options)}`;
    staged = [];
  },
};
