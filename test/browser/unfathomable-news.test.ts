/** What the board tells a player who has not asked: a new loyalty card, and a danger that is near. */
import { unfathomablePosition } from 'bgio-fathom/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { servePage, showPosition } from './harness';

describe.skipIf(lacksChromium())('UnfathomableBoard', () => {
  let site, page;
  beforeAll(async () => {
    site = await servePage(new URL('./unfathomable-page.ts', import.meta.url));
    page = await site.open({ players: 3, seat: '0' });
  });
  afterAll(() => site?.stop());
  const prompt = () => page.locator('.uf-prompt').textContent();

  test('marks a loyalty card as new until its own seat has held it, also after the screen has changed hands', async () => {
    const early = unfathomablePosition();
    const awakened = unfathomablePosition({
      waypoints: ['calm-waters', 'rough-water', 'stormy-seas'],
    });
    const isNew = async (state, seat) => {
      await showPosition(page, state, seat, { matchID: 'shared' });
      return (await page.locator('.uf-loyalty').textContent()).includes('New');
    };
    expect(await isNew(early, '0')).toBe(true);
    await page.locator('.uf-loyalty button').click({ delay: 400 });
    expect([await isNew(early, '1'), await isNew(early, '0')]).toEqual([true, false]);
    expect([await isNew(awakened, '1'), await isNew(awakened, '0')]).toEqual([true, true]);
  });

  test('warns of each way to lose as it nears', async () => {
    await showPosition(page, unfathomablePosition(), '0');
    expect(await prompt()).not.toMatch(/ship is lost|sink/);
    const damage = {
      bridge: 'structural-lore',
      chapel: 'structural-will',
      galley: 'structural-strength',
      'cargo-hold': 'structural-influence',
    };
    await showPosition(
      page,
      unfathomablePosition({ dials: { food: 1 }, deepOnes: { deep: 17 }, damage }),
      '0',
    );
    expect(await prompt()).toMatch(/Food: 1\. At 0.*2 more damaged rooms.*supply has 3 Deep Ones/);
  });
});
