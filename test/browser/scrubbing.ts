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

/** The page's own CPU time, so that a busy machine counts for little. */
async function cpuMs(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
}

function slide(to) {
  const slider = document.querySelector('input[type=range]');
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
  set.call(
    slider,
    to.share === undefined ? Number(slider.value) + to.by : Math.round(to.share * slider.max),
  );
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  return new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}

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
      async function timed(to) {
        const before = await cpuMs(session);
        await page.evaluate(slide, to);
        return (await cpuMs(session)) - before;
      }
      const [jumps, drags] = [[], []];
      for (let n = 0; n < JUMPS; n++) {
        if (n === JUMPS / 2) await page.selectOption('select', '1');
        // To near the end, and then to and fro over the whole game.
        jumps.push(await timed({ share: (0.99 + n * 0.618) % 1 }));
        drags.push(await timed({ by: -2 }));
      }
      console.log(
        `${game}, ${record.moves.length} moves, ${german ? 'German' : 'English'}:`,
        `a drag ${summary(drags)}; a jump ${summary(jumps)}`,
      );
      await page.close();
    }
  }
} finally {
  await site.stop();
}
