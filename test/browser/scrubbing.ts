/** Measures the viewer for docs/performance.md: `npm run bench:replay`. */
import { simulate } from 'bgio-fathom/simulator';
import { DESKTOP, NAMES, servePage } from './harness';

const JUMPS = 40;

/** The longest of a few games between heuristic bots, at the largest table. */
async function longGame(game, players) {
  const records = [];
  const onGame = ({ record }) => void records.push(record);
  await simulate({ game, players, games: 4, seed: 'scrub', workers: 1, record: true, onGame });
  return { ...records.sort((a, b) => b.moves.length - a.moves.length)[0], names: NAMES };
}

/** The page's own CPU time, so that a busy machine counts for little. */
async function cpuMs(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
}

function jump(share) {
  const slider = document.querySelector('input[type=range]');
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
  set.call(slider, Math.round(share * slider.max));
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  return new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}

const site = await servePage(new URL('./replay-page.tsx', import.meta.url), { mode: 'production' });
try {
  for (const [game, players] of [
    ['finspan', 5],
    ['unfathomable', 6],
  ]) {
    const record = await longGame(game, players);
    for (const german of [false, true]) {
      const page = await site.open({ record, german }, DESKTOP);
      const session = await page.context().newCDPSession(page);
      await session.send('Performance.enable');
      const times = [];
      for (let n = 0; n < JUMPS; n++) {
        if (n === JUMPS / 2) await page.selectOption('select', '1');
        const before = await cpuMs(session);
        // From near the end, and then to and fro over the whole game.
        await page.evaluate(jump, (0.99 + n * 0.618) % 1);
        times.push((await cpuMs(session)) - before);
      }
      const first = times[0];
      times.sort((a, b) => a - b);
      const ms = (time) => `${Math.round(time)} ms`;
      console.log(
        `${game}, ${record.moves.length} moves, ${german ? 'German' : 'English'}:`,
        `median ${ms(times[JUMPS / 2])}, 95% ${ms(times[JUMPS * 0.95])}, most ${ms(times.at(-1))}, first ${ms(first)}`,
      );
      await page.close();
    }
  }
} finally {
  await site.stop();
}
