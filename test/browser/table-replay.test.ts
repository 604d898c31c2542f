/** Replays in the table app: from the end of a match, from a link, and from a file. */
import { replay } from 'bgio-fathom/replay';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { latinIn, PSEUDO_MESSAGES } from '../text/pseudo';
import { outOfSight, PHONE, seriousFaults, shoot, THRIFTY } from './harness';
import { button, HOSTILE, playUntil, startLocal } from './table-app';
import { finspanFor, onlineApp } from './table-online';

const ON_PHONE = { device: { ...PHONE, ...THRIFTY } };
const CONTROLS = '.fathom-replay-bar > *, .fathom-replay-desk > *';

const fixture = (game) =>
  readFileSync(new URL(`../fixtures/${game}-record-1.json`, import.meta.url), 'utf8').trim();
const caption = (page) => page.locator('.fathom-replay-caption').innerText();
const pick = (page, name, content) =>
  page
    .locator('dialog [type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

describe.skipIf(lacksChromium())('replays in the table app', () => {
  const { devices, serve } = onlineApp();

  test('a match on one screen is saved, watched, reviewed and played on', async () => {
    const page = await devices.open((await serve()).url, ON_PHONE);
    const seats = [
      [HOSTILE, 'person'],
      ['Hal', 'random'],
    ];
    await startLocal(page, { seats, options: { divers: 1, seed: 'again' } });
    await playUntil(page, '.after-game');
    await shoot(page, 'replay-end', 0);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save as a file').tap(),
    ]);
    const record = JSON.parse(readFileSync(await download.path(), 'utf8'));
    expect(download.suggestedFilename()).toMatch(/^finspan-[\d-]+\.json$/);
    expect(record).toMatchObject({
      bots: ['', 'random'],
      outcome: [...replay(record)].at(-1).outcome,
    });

    await button(page, 'Watch again').tap();
    await page.getByLabel('Next week').waitFor();
    await page.reload();
    await button(page, 'Review').tap();
    expect(await page.locator('[data-reviewed] h2').innerText()).toContain('<img src=x');
    await button(page, 'Back to the board').tap();
    await page.getByLabel('Next week').tap();
    await page.getByLabel('Next week').tap();
    expect(await caption(page)).toMatch(/^Week 3/);
    await shoot(page, 'replay-finspan', 0);

    await page.getByLabel('Watch as').selectOption('1');
    await button(page, 'Play on from here').tap();
    expect(await page.getByLabel('Player in seat 2').inputValue()).toBe('person');
    await shoot(page, 'replay-on', 0);
    await button(page.getByRole('dialog'), 'Play').tap();
    await page.locator('.play [data-prompt=turn]').waitFor();
    expect(await page.locator('.fs-menu').textContent()).toContain('Week 3');
    expect(await page.locator('.fathom-status').innerText()).toContain('Hal');
    await playUntil(page, '.after-game');
    await button(page, 'Watch again').tap();
    await page.getByLabel('Next week').tap();
    expect(await caption(page)).toMatch(/^Week 4/);
  });

  test('an online table’s link shows nothing before the end, and the game to anyone after it', async () => {
    const { url } = await serve();
    const [link, ann] = await finspanFor(devices, url, 'Ann');
    const early = `${url}/#replay=finspan/${new URLSearchParams(link.split('#')[1]).get('match')}`;
    const guest = await devices.open(early, ON_PHONE);
    guest.tolerates = /status of 40[34]/;
    await guest.getByText('This game is not over yet').waitFor();

    await playUntil(ann, '.after-game');
    await button(ann, 'Share').click();
    const shared = await ann.getByLabel('The link to this game’s replay').inputValue();
    expect(shared).toBe(early);
    await guest.goto(shared.slice(0, -3));
    await guest.getByText('This game is not here').waitFor();
    await guest.goto(`${shared}).`);
    expect(await caption(guest)).toContain('Ann');
  });

  test('the start page refuses a bad file, and opens one of the simulator’s games in German', async () => {
    const device = { ...ON_PHONE.device, locale: 'de' };
    const page = await devices.open((await serve()).url, { device });
    await button(page, 'Gespeicherte Partie ansehen').tap();
    await pick(page, 'halb.json', fixture('finspan').slice(0, 5000));
    expect(await page.getByRole('alert').innerText()).toMatch(
      /^halb.json lässt sich nicht öffnen.*unvollständig/,
    );
    await pick(page, 'games.jsonl', `${fixture('finspan')}\n${fixture('unfathomable')}\n`);
    await page.getByLabel('Diese Datei enthält 2 Partien').selectOption('1');
    await shoot(page, 'replay-open', 0);
    await button(page, 'Ansehen').tap();
    await page.getByLabel('Nächste Probe').waitFor();
    await page.reload();
    await page.getByLabel('Nächste Probe').tap();
    await page.getByLabel('Voriger Schritt').tap();
    await shoot(page, 'replay-unfathomable', 0);
    expect(await outOfSight(page, `${CONTROLS}, .uf-open-hands`)).toEqual([]);
    expect(await seriousFaults(page)).toEqual([]);

    await button(page, 'Ab hier weiterspielen').tap();
    await button(page.getByRole('dialog'), 'Spielen').tap();
    await page.locator('.play .uf-hand').waitFor();
  });

  test('every word round the board is a message', async () => {
    const { url } = await serve({ locales: { bg: PSEUDO_MESSAGES } });
    const page = await devices.open(url, { device: { locale: 'bg' } });
    await page.locator('html[lang=bg] .open-record button').click();
    const record = JSON.parse(fixture('unfathomable'));
    const names = ['Аня', 'Боря', 'Вера', 'Гена', 'Даша', 'Егор'];
    const start = { ...record, names, bots: [''], moves: record.moves.slice(0, 40), outcome: null };
    await pick(page, 'игра', JSON.stringify(start));
    await page.locator('.fathom-replay-steps button').nth(5).click();
    const seen = [await page.locator('.fathom-replay').evaluate(wordsIn)];
    await page.locator('.fathom-replay-bar [aria-expanded]').click();
    await page.locator('[data-reviewed] li').first().waitFor();
    seen.push(await page.locator('.fathom-replay').evaluate(wordsIn));
    expect(latinIn(seen.join(' '))).toEqual([]);
  });
});

function wordsIn(root) {
  const labels = [...root.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel);
  return [root.innerText, ...labels].join(' ');
}
