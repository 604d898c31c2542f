/** All that a player reads in whole random games, in every language. */
import { createBot } from 'bgio-fathom/bots';
import * as finspan from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs/react';
import { createLocale } from 'bgio-fathom/locales';
import { de } from 'bgio-fathom/locales/de';
import { FinspanBoard, PromptPanel, UnfathomableBoard } from 'bgio-fathom/react';
import { boardProps } from 'bgio-fathom/testing';
import * as unfathomable from 'bgio-fathom/unfathomable';
import { fromTheAbyss } from 'bgio-fathom/unfathomable/from-the-abyss/react';
import { parseHTML } from 'linkedom';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { PromptStore } from '../../src/client/prompt-store';
import { SPACES } from '../../src/games/unfathomable/cards/board';
import { CHARACTERS } from '../../src/games/unfathomable/cards/characters';
import { DAMAGE_CARDS, TITLES } from '../../src/games/unfathomable/cards/components';
import { SKILL_CARDS } from '../../src/games/unfathomable/cards/skill-cards';
import { OUR_CARDS } from '../../src/games/unfathomable/text/card-names';
import { randomPlay } from '../support/random-play';
import { ENGLISH, latinIn, pseudo } from './pseudo';

const expansions = [sharksAndReefs];
const withReefs = finspan.createFinspanRules({ expansions });

const abyss = [fromTheAbyss];
const withAbyss = unfathomable.createUnfathomableRules({ expansions: abyss, preludes: true });

const TABLES = [
  ['finspan', finspan.finspanRules, { players: 3, side: 'B', confirmTurns: true }],
  ['finspan', withReefs, { players: 2, side: 'B' }],
  ['finspan', finspan.createFinspanRules({ expansions, solo: 4, ravel: 3 }), { players: 1 }],
  ...[3, 4, 5, 6].map((players) => ['unfathomable', unfathomable.unfathomableRules, { players }]),
  ['unfathomable', withAbyss, { players: 5 }],
];

const GAMES = TABLES.map(([game, rules, table], n) => {
  const first = rules.setup({ ...table, seed: `words ${n}` });
  const states = [first, ...[...randomPlay(rules, first, n)].map(({ next }) => next)];
  return { game, rules, states, players: table.players };
});

const seatOf = (rules, state) => rules.waitingOn(state)[0] ?? '0';

/** What the kit and `describe` give one seat. */
function textsAt({ game, rules }, state, locale) {
  const G = rules.view(state, seatOf(rules, state));
  const log = [{ action: { payload: {} }, metadata: { events: G.events } }];
  const ctx = { gameover: rules.outcome(state) };
  const { prompt, status, history } = new PromptStore().stateOf({ G, ctx, log, moves: {}, locale });
  const options = prompt?.options ?? [];
  const more =
    game === 'finspan'
      ? [...G.unplayable, ...G.goals].map((each) => finspan.describe(each, { locale, expansions }))
      : [G.record.at(-1), G.known.at(-1), G.roll?.reason].flatMap((each) =>
          each ? unfathomable.describe(each, { locale, expansions: abyss }) : [],
        );
  return [
    status,
    prompt?.text ?? '',
    ...[...options, ...options.flatMap(({ pick }) => pick?.from ?? [])].map(({ label }) => label),
    ...history.map(({ text }) => text),
    ...more,
  ];
}

function hintAt({ game, rules }, state, locale) {
  const view = rules.view(state, seatOf(rules, state));
  return view.prompt ? createBot({ game, locale })(view, 'hint').why : '';
}

/** The text and the labels of a board, but for its styles and the fish's scientific names. */
function pageAt(
  { game, rules },
  state,
  locale,
  Board = game === 'finspan' ? FinspanBoard : UnfathomableBoard,
) {
  const props = {
    ...boardProps(state, seatOf(rules, state)),
    expansions: game === 'finspan' ? expansions : abyss,
    locale,
  };
  const { document } = parseHTML(`<html><body>${renderToStaticMarkup(<Board {...props} />)}`);
  for (const each of document.querySelectorAll('style, .fs-heading i')) each.remove();
  const labels = [...document.querySelectorAll('[aria-label], [title]')].flatMap((each) =>
    ['aria-label', 'title'].map((name) => each.getAttribute(name) ?? ''),
  );
  return [document.body.textContent, ...labels];
}

const everyNth = (states, n) => states.filter((_, at) => at % n === 0 || at === states.length - 1);

function textsIn(played, locale) {
  const { states } = played;
  return [
    ...states.flatMap((state) => textsAt(played, state, locale)),
    ...everyNth(states, 19).map((state) => hintAt(played, state, locale)),
    ...everyNth(states, 23).flatMap((state) => pageAt(played, state, locale)),
    ...pageAt(played, states[9], locale, PromptPanel),
  ];
}

function cardTexts(locale) {
  const refs = [
    ...SPACES.map((id) => ({ type: 'space', id })),
    ...DAMAGE_CARDS.map((id) => ({ type: 'damage', id })),
    ...TITLES.map((id) => ({ type: 'title', id })),
  ];
  const records = [OUR_CARDS, CHARACTERS, SKILL_CARDS].flatMap(Object.values).flat();
  return [
    ...[...finspan.FINSPAN_CARDS, ...sharksAndReefs.cards].map((card) =>
      finspan.describe(card, { locale, expansions }),
    ),
    ...[...refs, ...records].flatMap((card) => {
      const { name, caption, parts } = unfathomable.cardFace(card, { locale, expansions: abyss });
      return [name, caption, ...parts.flatMap(({ heading, text }) => [heading, text])];
    }),
  ];
}

const viaLibrary = createLocale('en', ENGLISH);

describe.each([
  ['the cards', cardTexts],
  ...GAMES.map((each) => [`${each.game} for ${each.players}`, (locale) => textsIn(each, locale)]),
])('%s', (_, textsFor) => {
  test('a pseudo-locale leaves no English', () => {
    const texts = textsFor(pseudo);
    expect(texts.length).toBeGreaterThan(500);
    expect([...new Set(texts.filter((text) => latinIn(text).length > 0))]).toEqual([]);
  });

  test('no German message falls back on English, or has a gap', () => {
    const missed = new Set();
    const format = (id, ...rest) => de.format(id, ...rest) ?? void missed.add(id);
    const texts = textsFor({ ...de, format });
    expect([...missed]).toEqual([]);
    expect(texts.filter((text) => /undefined|NaN|[{}]|„“|\(\)/.test(text))).toEqual([]);
  });

  test('the compiled English is what the ICU library makes of the same files', () => {
    expect(textsFor(undefined)).toEqual(textsFor(viaLibrary));
  });
});
