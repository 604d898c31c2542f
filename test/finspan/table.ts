/** Made-up cards, and a table to play them on. */
import { parseFinspanCards } from 'bgio-fathom/finspan/import';
import { finspanPosition, finspanRulesFor } from '../../src/games/finspan/position/position';
import { retailCardsText } from '../support/needs';
import { tableOf } from '../support/table';

/** A free fish of 20 cm and 1 point that lives anywhere and does nothing, but for `fields`. */
export const fish = (id, fields = {}) => ({
  id,
  name: id,
  cost: {},
  zones: ['sunlight', 'twilight', 'midnight'],
  points: 1,
  lengthCm: 20,
  tags: [],
  ability: { when: 'gameEnd', points: 0, condition: 'school' },
  ...fields,
});

export const icons = (...list) => ({ type: 'icons', icons: list });
export const eggOnEach = (match) => ({ type: 'eggOnEach', match });
export const playInto = (area) => ({ type: 'playFish', area });

const timed = (when) => (gain, fields) => ({ ability: { when, gain }, ...fields });
export const whenPlayed = timed('whenPlayed');
export const ifActivated = timed('ifActivated');
export const atGameEnd = timed('gameEnd');
export const forAll = (fields) => ({ ...fields, ability: { ...fields.ability, allPlayers: true } });

function extend(driver) {
  return {
    get me() {
      return driver.view.players[driver.seat];
    },
    sees: (space) => driver.me.ocean[space],
    play: (card, space) => driver.playFish({ card, space }),
    /** Where a card is offered. */
    spacesFor: (card) =>
      driver.prompt.options
        .filter(({ move, args }) => move === 'playFish' && args.card === card)
        .map(({ args }) => args.space),
    /** Where the token in a space may go, by `moveYoung` or `moveSchool`. */
    reach: (name, from) =>
      driver.prompt.options
        .filter(({ move, args }) => move === name && args.from === from)
        .map(({ args }) => args.to)
        .sort(),
    /** Declines all that this seat is offered, up to the benefit of `source` (a card or a stop). */
    skipUntil(source) {
      while (driver.offered('skip').length > 0) {
        const { card, stop } = driver.prompt.source ?? {};
        if (source !== undefined && (card === source || stop === source)) return driver;
        driver.skip();
      }
      if (source !== undefined) throw new Error(`No benefit came from ${source}.`);
      return driver;
    },
    skipAll: () => driver.skipUntil(undefined),
    /** Spends a turn and changes nothing. */
    idle: () => driver.dive({ site: 'purple' }).skipAll(),
  };
}

export const seated = (rules, state) => tableOf(rules, state, extend);

function cardsNamedIn({ players, deck = [], nautoma }) {
  const ids = [...deck, ...(nautoma?.fish ?? [])];
  for (const { hand = [], discards = [], ocean = {} } of players) {
    const spaces = Object.values(ocean);
    ids.push(
      ...hand,
      ...discards,
      ...spaces.flatMap((s) => [s.fish ?? [], s.consumed ?? []].flat()),
    );
  }
  return ids;
}

/**
 * Seats one player for each spec, and an idle rival if there is only one and no Nautoma. Hands are
 * empty unless named. `fish` gives cards their fields by id; any other id is a plain `fish`.
 */
export function finspanTable(specs, { fish: fields = {}, ...rest } = {}) {
  const players = specs.map((spec) => ({ hand: [], ...spec }));
  if (players.length === 1 && !rest.solo) players.push({ hand: [] });
  const spec = { players, ...rest };
  const made = spec.cards ? [] : [...new Set(cardsNamedIn(spec))];
  const state = finspanPosition({ ...spec, extraCards: made.map((id) => fish(id, fields[id])) });
  return seated(finspanRulesFor(state), state);
}

/** Every seat idles until `done(view)`, or the end of the game. */
export function idleUntil(table, done = () => false) {
  while (!table.outcome && !done(table.spectator.view)) {
    const [driver] = table.waiting;
    if (driver.prompt.kind === 'turn') driver.dive({ site: 'purple' });
    else driver.skip();
  }
}

let retail;
export const retailCards = () => (retail ??= parseFinspanCards(retailCardsText()).cards);
