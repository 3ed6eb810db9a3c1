// Flies the page's benchmark with no GPU, and prints its line of JSON. An argument adds to the address.
import { hostGame } from './chromium.ts';

const LEAST_FRAMES_PER_SECOND = 5;
const TIMEOUT_MS = 900_000;

const game = await hostGame();
try {
  const page = await game.browser.newPage({ viewport: { width: 640, height: 360 } });
  const query = new URLSearchParams(`scene=conquest&benchmark&quality=low&${process.argv[2] ?? ''}`);
  const logged = page.waitForEvent('console', {
    predicate: (message) => message.text().startsWith('{"benchmark"'),
    timeout: TIMEOUT_MS,
  });
  const refused = page.getByRole('alert').textContent({ timeout: TIMEOUT_MS });
  await page.goto(`${game.url}?${query}`);
  const outcome = await Promise.race([logged, refused]);
  if (typeof outcome === 'string' || !outcome) throw new Error(outcome ?? undefined);
  const { framesPerSecond, gameSpeed } = JSON.parse(outcome.text());
  console.log(outcome.text());
  console.error(
    `${framesPerSecond} frames a second (the aim is ${LEAST_FRAMES_PER_SECOND}), at ${gameSpeed} of true speed`,
  );
} finally {
  await game.close();
}
