import { createFinspan } from 'bgio-fathom';
import { Local, watchPrompt } from 'bgio-fathom/client';
import * as finspan from 'bgio-fathom/finspan';
import { de as finspanGerman } from 'bgio-fathom/finspan/locales/de';
import { createLocale } from 'bgio-fathom/locales';
import { de } from 'bgio-fathom/locales/de';
import { FinspanBoard, UnfathomableBoard } from 'bgio-fathom/react';
import { boardProps, finspanPosition, unfathomablePosition } from 'bgio-fathom/testing';
import * as unfathomable from 'bgio-fathom/unfathomable';
import { Client } from 'boardgame.io/client';
import { readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { compiledModules } from '../../build/compile-messages';
import { PromptStore } from '../../src/client/prompt-store';

const eggs = (count) => ({
  type: 'eggsLaid',
  seat: '0',
  spaces: ['blue0', 'blue1', 'blue2', 'green0', 'green1'].slice(0, count),
});
const drew = (card) => ({ type: 'drew', seat: '0', card });
const herring = finspan.FINSPAN_CARDS.find(({ id }) => id === 'atlantic-herring');

test('the compiled messages are up to date: `npm run messages` makes them', () => {
  for (const [path, code] of compiledModules()) expect(readFileSync(path, 'utf8'), path).toBe(code);
});

describe('German', () => {
  const options = { locale: de, names: ['Ada', 'Ben'] };

  test.each([
    [
      { type: 'moved', seat: '0', from: 'cargo-hold', to: 'bridge' },
      'Ada geht aus dem Frachtraum auf die Brücke.',
    ],
    [{ type: 'repaired', seat: '1', room: 'boiler-room' }, 'Ben repariert den Kesselraum.'],
    [
      { type: 'defeated', seat: '0', attacker: 'deepOne' },
      'Ada wird von einem Tiefen Wesen besiegt.',
    ],
    [
      { type: 'deepOnesSpawned', place: 'deck-3', count: 1 },
      '1 Tiefes Wesen erscheint auf Deck 3.',
    ],
    [
      { type: 'discarded', seat: '0', cards: ['L1', 'W2', 'S3'] },
      'Ada wirft Wissen 1, Wille 2 und Stärke 3 ab.',
    ],
    [{ code: 'tooFast', message: 'Slow down.' }, 'Zu viele Züge auf einmal. Warte einen Moment.'],
    [{ code: 'ofOurOwn', message: 'Not now.' }, 'Not now.'],
  ])('has its cases, plurals and lists: %j', (thing, text) => {
    expect(unfathomable.describe(thing, options)).toBe(text);
  });

  test('a fish has its common name, or else its scientific one', () => {
    expect(finspan.describe(drew('atlantic-cod'), options)).toBe('Ada zieht „Kabeljau“.');
    expect(finspan.displayName('coffinfish', options)).toBe('Chaunax endeavouri');
  });

  test('a card from a file keeps its name, even under one of our ids', () => {
    const cards = [{ ...herring, points: 9 }];
    expect(finspan.describe(drew(herring.id), { ...options, cards })).toBe(
      'Ada zieht „Atlantic Herring“.',
    );
    const mine = { id: 'reef', name: 'Reef', distance: 9, effects: [] };
    expect(unfathomable.cardFace(mine, options).name).toBe('Reef');
  });

  test('one game’s entry holds that game alone', () => {
    expect(finspan.describe(eggs(2), { locale: finspanGerman })).toBe(
      'Spieler 0 legt 2 Eier auf Blau 0 und Blau 1.',
    );
    expect(
      Object.keys(finspanGerman.messages).filter((id) => id.startsWith('unfathomable')),
    ).toEqual([]);
  });
});

describe('a language of one’s own', () => {
  const locale = createLocale('pl', {
    'finspan.event.eggsLaid':
      '{spaces}: {count, plural, one {# oko} few {# oka} many {# ok} other {# oku}} {player} zil.',
    'finspan.space': '{row}-{site_near}',
    'finspan.site.blue': '{form, select, near {modru} other {modr}}',
    'finspan.event.drew': '{player} {nosuch}',
    'finspan.event.skipped': '',
  });
  const told = (event) => finspan.describe(event, { locale, names: ['Ola'] });

  test('has three plural forms, cases and another word order, with no change to the source', () => {
    expect([1, 3, 5].map((count) => told(eggs(count)))).toEqual([
      '0-modru: 1 oko Ola zil.',
      '0-modru, 1-modru i 2-modru: 3 oka Ola zil.',
      '0-modru, 1-modru, 2-modru, 0-green i 1-green: 5 ok Ola zil.',
    ]);
  });

  test('falls back on English where a message is missing, empty or has a wrong parameter', () => {
    expect(told(drew('opah'))).toBe('Ola draws Opah.');
    expect(told({ type: 'skipped', seat: '0' })).toBe('Ola declines a benefit.');
    expect(told({ type: 'dived', seat: '0', site: 'green' })).toBe('Ola dives at the green site.');
  });

  test('may be a few English messages, or a few laid over German', () => {
    const more = { 'finspan.option.skip': 'No, thanks' };
    const skip = { move: 'skip', args: {} };
    expect(finspan.describe(skip, { locale: createLocale('en', more) })).toBe('No, thanks');
    const mixed = { locale: createLocale('de-AT', de.messages, more) };
    expect(
      [skip, { move: 'endTurn', args: {} }].map((each) => finspan.describe(each, mixed)),
    ).toEqual(['No, thanks', 'Zug beenden']);
  });

  test.each([
    [() => createLocale('not a tag'), '"not a tag" is not a language tag'],
    [() => createLocale('pl', { 'kit.back': '{oops' }), 'The message kit.back is not ICU'],
    [() => createLocale('pl', { kit: { back: 'x' } }), 'The message kit is not a string'],
    [() => finspan.describe(eggs(1), { locale: 'de' }), "such as de from 'bgio-fathom/locales/de'"],
  ])('a mistake is named: %#', (mistake, message) => expect(mistake).toThrow(message));
});

describe.each([
  ['English', undefined],
  ['German', de],
])('users’ text stays text in %s', (_, locale) => {
  test.each(['{0}', '{player}', '$&', "'{", '#', '<b>x</b>', 'Player 1 lower'])('%s', (name) => {
    const cards = [{ ...herring, name }];
    const text = finspan.describe(drew(herring.id), { locale, names: [name], cards });
    expect(text).toBe(locale ? `${name} zieht „${name}“.` : `${name} draws ${name}.`);
  });

  test('a name with one of a message’s own tags draws nothing', () => {
    const props = boardProps(unfathomablePosition({ players: 3 }), '0');
    const check = {
      type: 'check',
      check: 0,
      turn: 1,
      seat: '1',
      by: '2',
      target: 9,
      total: 0,
      chaos: 0,
    };
    const source = { type: 'space', id: 'captains-cabin' };
    const record = [
      { ...check, source, supporting: ['lore'], added: [0, 0, 0], cards: [], outcome: 'fail' },
    ];
    const names = ['Ada', '<source></source>', 'Cy'];
    const html = renderToStaticMarkup(
      <UnfathomableBoard {...props} G={{ ...props.G, record }} {...{ names, locale }} />,
    );
    expect(html).toMatch(/Cy (against|gegen) &lt;source&gt;&lt;\/source&gt;/);
  });
});

describe('the kit', () => {
  test('two seats of one match read two languages, refusals too, and the view stays English', () => {
    const game = createFinspan({ seed: 'two' });
    const multiplayer = Local();
    const [german, english] = [de, undefined].map((locale, seat) => {
      const client = Client({
        game,
        numPlayers: 2,
        multiplayer,
        playerID: String(seat),
        debug: false,
      });
      onTestFinished(() => client.stop());
      client.start();
      return { client, watcher: watchPrompt(client, { locale, names: ['Ada', 'Ben'] }) };
    });
    expect(german.watcher.getState().prompt.options[0].label).toBe('Karten austeilen');
    german.client.moves.start();
    expect(german.watcher.getState().history[0].text).toMatch(/^Die Ziele auf Seite A/);
    expect(english.watcher.getState().history[0].text).toMatch(/^The goals, on side A/);

    const { client, watcher } = [german, english].find((each) => each.watcher.getState().prompt);
    watcher.set({ locale: de });
    const { G } = watcher.getState();
    expect(G.prompt.text).toMatch(/^Week 1/);
    const plays = G.prompt.options.filter(({ move }) => move === 'playFish');
    const { card } = plays[0].args;
    const space = ['blue0', 'blue3', 'green5'].find(
      (id) => !plays.some(({ args }) => args.card === card && args.space === id),
    );
    client.moves.playFish({ card, space });
    expect(client.getState().plugins.refusal.data.message).toContain('cannot live at');
    expect(watcher.getState().refusal.message).toMatch(/^„.+“ kann nicht auf (Blau|Grün) \d leben/);
  });

  test('a house rule’s own option, label and event stay as they are', () => {
    const { G, ...props } = boardProps(finspanPosition({ players: 2 }), '0');
    const options = [
      { ...G.prompt.options.at(-1), label: 'Player 0 may splash' },
      { move: 'concede', args: {}, label: 'Concede' },
    ];
    const events = [{ type: 'cheered', seat: '0', text: 'A cheer.' }];
    const log = [{ action: { payload: {} }, metadata: { events } }];
    const view = { ...G, prompt: { ...G.prompt, options } };
    const { prompt, history } = new PromptStore().stateOf({
      ...props,
      G: view,
      log,
      locale: de,
      names: ['Ada'],
    });
    expect(prompt.options.map(({ label }) => label)).toEqual(['Player 0 may splash', 'Concede']);
    expect(history[0].text).toBe('A cheer.');
  });

  test.each([
    [FinspanBoard, finspanPosition({ players: 2 })],
    [UnfathomableBoard, unfathomablePosition({ players: 3 })],
  ])('a board takes `describe`, and sets `lang`: %#', (Board, state) => {
    const own = (thing, { locale }) => ('kind' in thing ? `Asked in ${locale.tag}` : undefined);
    const html = renderToStaticMarkup(
      <Board {...boardProps(state, '0')} describe={own} locale={de} />,
    );
    expect(html).toContain('Asked in de');
    expect(html).toContain('lang="de"');
    expect(html).toContain('Spieler 0, du bist dran');
  });
});
