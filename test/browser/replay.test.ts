/** The kit's viewer. The app's screens round it are in table-replay.test.ts. */
import { createUnfathomable } from 'bgio-fathom';
import { recordOf, replay } from 'bgio-fathom/replay';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { playMatch } from '../replay/matches';
import { asInProduction, eventually } from '../server/support/peer';
import { lacksChromium } from '../support/needs';
import { DESKTOP, NAMES, outOfSight, PHONE, seriousFaults, servePage, THRIFTY } from './harness';

const finspan = {
  ...JSON.parse(
    readFileSync(new URL('../fixtures/finspan-record-1.json', import.meta.url), 'utf8'),
  ),
  names: ['<b>Ada</b>', 'Bruno'],
};

describe.skipIf(lacksChromium())('the viewer', () => {
  let site;
  beforeAll(async () => {
    site = await servePage(new URL('./replay-page.tsx', import.meta.url));
  });
  beforeAll(asInProduction);
  afterAll(() => site?.stop());

  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const caption = (page) => page.locator('.fathom-replay-caption').innerText();

  test('steps through Finspan by week, turn and move, by touch and by keys, and plays by itself', async () => {
    const page = await site.open({ record: finspan }, { ...PHONE, ...THRIFTY });
    expect(await caption(page)).toContain('<b>Ada</b>');
    await page.getByRole('button', { name: 'Next week' }).tap();
    expect(await caption(page)).toMatch(/^Week 2, turn 1/);
    await page.getByRole('slider').focus();
    await page.keyboard.press('PageUp');
    await page.keyboard.press('PageUp');
    expect(await caption(page)).toMatch(/^Week 2, turn 2/);
    await page.keyboard.press('ArrowLeft');
    expect(await caption(page)).toMatch(/^Week 2, turn 1/);
    expect(await outOfSight(page, '.fathom-replay-desk button, .fs-ocean')).toEqual([]);
    expect(await seriousFaults(page)).toEqual([]);

    await press(page, 'Play on from here');
    expect(await page.evaluate(() => window.playedOn)).toMatchObject({
      position: { week: 2 },
      seat: null,
    });
    await page.getByRole('slider').focus();
    await page.keyboard.press('End');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowLeft');
    await press(page, 'Play');
    await page.getByText('The end', { exact: true }).waitFor();
    expect(page.errors).toEqual([]);
  });

  test('shows who put what into a check only with everything open', async () => {
    const { stored } = playMatch(createUnfathomable({ seed: 'viewer' }), 3, 'viewer');
    const record = recordOf({ ...stored, names: NAMES });
    const steps = [...replay(record)];
    const step = steps.findIndex(
      ({ events: [first] }) => first?.type === 'contributed' && first.count > 0,
    );
    const { seat } = steps[step].move;
    const page = await site.open({ record }, { ...DESKTOP, ...THRIFTY });
    await page
      .getByRole('slider')
      .fill(
        String(await page.evaluate((at) => window.board.stops('move', 'open').indexOf(at), step)),
      );
    const known = page.locator('.uf-check .uf-knowns');
    expect(await known.innerText()).toContain(`${NAMES[seat]} added`);
    await eventually(async () =>
      expect(await page.locator('.uf-open-hands .uf-loyalty-face').count()).toBe(3),
    );
    expect(await seriousFaults(page)).toEqual([]);

    await page.getByRole('combobox').selectOption(String((Number(seat) + 1) % 3));
    expect(await known.innerText()).not.toContain(NAMES[seat]);
    const secrets = page.locator('.uf-open-hands, .uf-loyalty-face, [data-prompt]');
    await eventually(async () => expect(await secrets.count()).toBe(0));
    expect(page.errors).toEqual([]);
  });

  test('shows talk at its move, and a long Record from its end until the rest is asked for', async () => {
    const { stored } = playMatch(createUnfathomable({ seed: 'viewer' }), 3, 'viewer');
    const talk = [{ says: 'suspect', of: '2', turn: 1, seat: '1', at: 9 }];
    const record = recordOf({ ...stored, names: NAMES, talk });
    const page = await site.open({ record }, { ...DESKTOP, ...THRIFTY });
    const stops = await page.evaluate(() => window.board.stops('move', 'open'));
    const goTo = (stop) => page.getByRole('slider').fill(String(stop));
    await goTo(stops.indexOf(8) - 1);
    expect(await caption(page)).not.toMatch(/suspect/);
    await goTo(stops.indexOf(8));
    expect(await caption(page)).toMatch(new RegExp(`${NAMES[1]}.+suspect.+${NAMES[2]}`));

    await goTo(stops.length - 2);
    const { record: kept, wasted } = [...replay(record)][stops.at(-2)].view(null);
    const entries = page.locator('.uf-record > ol > li');
    const all = page.getByRole('button', {
      name: `Show all ${kept.length + wasted.length} entries`,
    });
    await all.waitFor();
    expect(await entries.count()).toBeLessThan(kept.length + wasted.length);
    await all.dispatchEvent('click');
    expect(await entries.count()).toBe(kept.length + wasted.length);
    expect(page.errors).toEqual([]);
  });

  test('has a worker review the game, in German, and shows a move where it was made', async () => {
    const record = {
      ...finspan,
      bots: ['', 'random'],
      moves: finspan.moves.slice(0, 30),
      outcome: null,
    };
    const page = await site.open({ record, german: true }, { ...PHONE, ...THRIFTY });
    await press(page, 'Analyse');
    await page.getByRole('progressbar').waitFor();
    const first = page.locator('[data-reviewed="0"] li').first();
    expect(await first.innerText()).toMatch(/Gespielt: .+Der Zug des Bots: /s);
    expect(await page.locator('.fathom-chart > div polyline').count()).toBe(2);
    expect(await seriousFaults(page)).toEqual([]);
    const when = await first.locator('b').first().innerText();
    await first.getByRole('button').tap();
    expect(await caption(page)).toContain(when);
    expect(await page.getByRole('combobox').inputValue()).toBe('0');
    expect(page.errors).toEqual([]);
  });

  test('tells a record that the rules refuse', async () => {
    const moves = finspan.moves.with(2, { ...finspan.moves[2], move: 'fly' });
    const page = await site.open({ record: { ...finspan, moves } }, { ...PHONE, ...THRIFTY });
    await page.getByText('so it is told in words').waitFor();
    await press(page, 'Next week');
    expect(await page.locator('[aria-current]').innerText()).toMatch(/^Week 2, turn 1/);
    expect(await outOfSight(page, '[aria-current]')).toEqual([]);
    expect(await page.getByRole('button', { name: /Review|Play on/ }).count()).toBe(0);
    expect(page.errors).toEqual([]);
  });
});
