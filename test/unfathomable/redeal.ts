/** Deals anew all that a seat may not know. Written from the table "Who may know what". */
import { createChance, randomInt, randomItem, shuffle } from '../../src/engine/chance';
import { without } from '../../src/engine/lists';
import { SKILL_TYPES } from '../../src/games/unfathomable/cards/components';
import { initialOf } from './invariants';

const DECKS = ['mythos', 'items', 'spells', 'waypoints'];
const LOYALTIES = ['human', 'hybrid', 'cultist'];
const SWAPS = 30;

/** A place that holds one card: `[list or record, key]`. */
const placesIn = (list) => list.map((_, n) => [list, n]);

function shuffleAmong(chance, places) {
  const cards = shuffle(
    chance,
    places.map(([holder, key]) => holder[key]),
  );
  for (const [holder, key] of places) holder[key] = cards.pop();
}

const TYPE_BY_INITIAL = Object.fromEntries(
  [...SKILL_TYPES, 'boon'].map((type) => [initialOf(type), type]),
);

/** Whether a place may hold as many as it does of the type of the card that it has just taken. */
function fits({ cards, mayHold }, [initial]) {
  const most = mayHold?.[TYPE_BY_INITIAL[initial]] ?? Infinity;
  return cards.reduce((count, card) => count + (card[0] === initial), 0) <= most;
}

/** Hands are the owner's alone, but their sizes and the types that they may hold are open. */
function redealSkillCards(state, seat, chance) {
  const check = state.stack.findLast(({ type }) => type === 'check');
  const own = state.contributions.find(
    (each) => each.seat === seat && each.check === check?.number,
  );
  const seen =
    !check || check.cards
      ? []
      : check.faceUp
        ? check.open.map(({ card }) => card)
        : (own?.cards ?? []);
  const pile = without(state.pile, seen);
  const others = state.players.filter((player) => player.seat !== seat);
  const abyss = state.expansions?.fromTheAbyss;
  // A seat knows the chaos cards that it has placed. The others are dealt as if those were not there.
  const placed = (abyss?.placedChaos ?? [])
    .filter((each) => each.seat === seat)
    .map(({ height }) => [height, state.chaos[height]]);
  const chaosMayHold = { ...state.chaosMayHold };
  for (const [height, card] of placed.toReversed()) {
    state.chaos.splice(height, 1);
    chaosMayHold[Object.keys(chaosMayHold).find((type) => initialOf(type) === card[0])] -= 1;
  }
  const rumoured = (abyss?.open.mixedDecks ?? []).map((type) => ({
    cards: state.skillDecks[type],
    mayHold: Object.fromEntries(
      Object.keys(chaosMayHold).map((each) => [
        each,
        each === type ? 23 : Number(/boon|treachery/.test(each)),
      ]),
    ),
  }));
  const mixed = [
    ...rumoured,
    ...others.map(({ hand, mayHold }) => ({ cards: hand, mayHold })),
    { cards: state.chaos, mayHold: chaosMayHold },
    { cards: pile },
  ].filter(({ cards }) => cards.length > 0);

  for (let n = 0; n < SWAPS && mixed.length > 0; n++) {
    const [a, b] = [randomItem(chance, mixed), randomItem(chance, mixed)];
    const [i, j] = [randomInt(chance, a.cards.length), randomInt(chance, b.cards.length)];
    const swap = () => ([a.cards[i], b.cards[j]] = [b.cards[j], a.cards[i]]);
    swap();
    if (!fits(a, a.cards[i]) || !fits(b, b.cards[j])) swap();
  }
  const held = mixed.flatMap(({ cards }) => placesIn(cards));
  for (const [type, deck] of Object.entries(state.skillDecks)) {
    if (abyss?.open.mixedDecks.includes(type)) continue;
    const ofType = held.filter(([cards, n]) => TYPE_BY_INITIAL[cards[n][0]] === type);
    shuffleAmong(chance, [...placesIn(deck), ...ofType]);
  }
  for (const [height, card] of placed) state.chaos.splice(height, 0, card);
  for (const { hand } of others) hand.sort();
  state.pile = shuffle(chance, [...seen, ...pile]);

  // Which cards a player added face down is theirs alone, even after the check.
  for (const added of state.contributions) {
    if (added.seat !== seat) added.cards = added.cards.map(() => randomItem(chance, ['I1', 'W4']));
  }
}

/** The order of a deck is nobody's, but for the cards that this seat has looked at. */
function redealNamedDecks(state, seat, chance, lookedAt) {
  for (const deck of DECKS) {
    const slots = [...state.decks[deck], ...state.burned[deck]];
    for (const slot of slots) slot.seenBy = slot.seenBy.filter((each) => each === seat);
    const hidden = slots.filter(({ card }) => !lookedAt.has(card)).map((slot) => [slot, 'card']);
    shuffleAmong(chance, hidden);
    if (state.looking?.deck !== deck || state.looking.seat === seat) continue;
    // U72: a card that names a character might have been shown, had it turned up in the look.
    const surelyLive = hidden.filter(([{ card }]) => !/^M(6[1-9]|70|13[1-9]|14[0-2])$/.test(card));
    shuffleAmong(chance, [
      ...placesIn(state.looking.cards).filter(([cards, n]) => !lookedAt.has(cards[n])),
      ...surelyLive,
    ]);
  }
}

/** The order of the ally deck is nobody's, but for the allies that this seat has seen there. */
function redealAllies(abyss, seat, chance, lookedAt) {
  for (const slot of abyss.allyDeck) slot.seenBy = slot.seenBy.filter((each) => each === seat);
  abyss.placedChaos = abyss.placedChaos.filter((each) => each.seat === seat);
  shuffleAmong(chance, [
    ...abyss.allyDeck.filter(({ ally }) => !lookedAt.has(ally)).map((slot) => [slot, 'ally']),
    ...placesIn(abyss.burnedAllies),
    ...(abyss.peek && abyss.peek.seat !== seat ? placesIn(abyss.peek.allies) : []),
  ]);
}

/** Loyalty cards are the owner's alone; what was given or seen stays between those two. */
function redealLoyalty(state, seat, chance, hasPried) {
  const others = state.players.filter((player) => player.seat !== seat);
  shuffleAmong(chance, [
    ...placesIn(state.loyaltyDeck),
    ...others.flatMap(({ loyalty }) => placesIn(loyalty)),
    ...others.filter(({ passing }) => passing).map((player) => [player, 'passing']),
  ]);
  for (const { loyalty } of others) loyalty.sort();
  state.insights = state.insights.filter((insight) => insight.seat === seat && hasPried);
  for (const gift of state.gifts) {
    if (gift.from === seat || gift.to === seat) continue;
    gift.cards = gift.cards.map(() => randomItem(chance, LOYALTIES));
  }
}

/** Who has answered is open. What they answered is theirs, until it is played. */
function redealAnswers(state, seat) {
  const pass = { move: 'react', args: { use: 'pass' } };
  state.sealed = state.sealed.map((answer) =>
    answer.seat === seat ? answer : { ...answer, choice: pass },
  );
  state.pending = state.pending.filter((answer) => answer.seat === seat);
}

/** Notes what each seat has earned the right to know. Call it after the deal and every move. */
export function notePeeks({ looking, events }, game) {
  game.peeks ??= Object.fromEntries(
    [...game.seats, null].map((seat) => [seat, { cards: new Set() }]),
  );
  for (const card of looking?.cards ?? []) game.peeks[looking.seat].cards.add(card);
  for (const { open, secret } of events) {
    if (open.type === 'looked')
      for (const card of secret.fact.cards) game.peeks[open.seat].cards.add(card);
    if (open.type === 'alliesSeen')
      for (const ally of secret.fact.allies) game.peeks[open.seat].cards.add(ally);
    if (open.type === 'alliesShown')
      for (const { cards } of Object.values(game.peeks))
        for (const ally of open.allies) cards.add(ally);
    if (open.type === 'loyaltySeen') game.peeks[open.seat].hasPried = true;
    if (open.type === 'loyaltyGiven') game.peeks[open.from].hasPried = true;
  }
}

/** The seats that take part in an event, and so may know more of it than its open form. */
const partiesTo = ({ seat, from, to, of }) => [seat, from, to, of];

export function redeal(state, seat, chance, game) {
  notePeeks(game.state, game);
  const { cards, hasPried } = game.peeks[seat];
  redealSkillCards(state, seat, chance);
  redealNamedDecks(state, seat, chance, cards);
  redealLoyalty(state, seat, chance, hasPried);
  if (state.expansions) redealAllies(state.expansions.fromTheAbyss, seat, chance, cards);
  redealAnswers(state, seat);
  const known = state.damageDeck.splice(0, state.fleeingLiesLast ? 1 : 0);
  state.damageDeck = [...known, ...shuffle(chance, state.damageDeck)];
  shuffle(chance, state.passengerFaces);
  state.events = state.events.map((told) =>
    partiesTo(told.open).includes(seat) ? told : { open: told.open },
  );
  return { ...state, chance: createChance(String(randomInt(chance, 1e9))), checkpoint: null };
}
