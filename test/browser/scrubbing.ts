/** Measures the viewer for docs/performance.md: `npm run bench:replay`. */
import { simulate } from 'bgio-fathom/simulator';
import { DESKTOP, NAMES, servePage, THRIFTY } from './harness';

const JUMPS = 30;

/** The longer of two games between heuristic bots, at the largest table. */
async function longGame(game, players) {
  const records = [];
  const onGame = ({ record }) => void records.push(record);
  await simulate({ game, players, games: 2, seed: 'scrub', workers: 1, record: true, onGame });
  return { ...records.sort((a, b) => b.moves.length - a.moves.length)[0], names: NAMES };
}

/** The page's own CPU time, which leaves out the waits between frames. */
async function cpuMs(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
}

/** Gives the time from the input to the end of the next paint. */
function slide(to) {
  const started = performance.now();
  const slider = document.querySelector('input[type=range]');
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
  set.call(
    slider,
    to.share === undefined ? Number(slider.value) + to.by : Math.round(to.share * slider.max),
  );
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  return new Promise((painted) =>
    requestAnimationFrame(() =>
      painted(scheduler.postTask(() => performance.now() - started, { priority: 'user-blocking' })),
    ),
  );
}

/** A jump's costly sides follow its first paint. */
const settle = () =>
  new Promise((idle) =>
    requestIdleCallback(() => requestAnimationFrame(() => requestIdleCallback(idle))),
  );

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[times.length / 2]} ms, most ${sorted.at(-1)} ms`;
}

const site = await servePage(new URL('./replay-page.tsx', import.meta.url), { mode: 'production' });
try {
  for (const [game, players] of [
    ['finspan', 5],
    ['unfathomable', 6],
  ]) {
    const record = await longGame(game, players);
    for (const german of [false, true]) {
      const page = await site.open({ record, german }, { ...DESKTOP, ...THRIFTY });
      await page.waitForSelector('.fathom-board');
      const session = await page.context().newCDPSession(page);
      await session.send('Performance.enable');
      const [jumps, drags, wholes] = [[], [], []];
      async function timed(to) {
        const before = await cpuMs(session);
        const painted = await page.evaluate(slide, to);
        await page.evaluate(settle);
        wholes.push((await cpuMs(session)) - before);
        return painted;
      }
      for (let n = 0; n < JUMPS; n++) {
        if (n === JUMPS / 2) await page.selectOption('select', '1');
        // To near the end, and then to and fro over the whole game.
        jumps.push(await timed({ share: (0.99 + n * 0.618) % 1 }));
        drags.push(await timed({ by: -2 }));
      }
      console.log(
        `${game}, ${record.moves.length} moves, ${german ? 'German' : 'English'}:`,
        `a drag ${summary(drags)}; a jump ${summary(jumps)};`,
        `CPU time until all is drawn, ${summary(wholes)}`,
      );
      await page.close();
    }
  }
} finally {
  await site.stop();
}
