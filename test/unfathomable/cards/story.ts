/** Plays a card out, and tells what it did in a notation close to that of the card lists. */
import { expect } from 'vitest';

const signed = (amount) => (amount > 0 ? `+${amount}` : `${amount}`);

const WORDS = {
  dialChanged: ({ resource, from, to }) => `${signed(to - from)} ${resource}`,
  trackMoved: ({ track, to }) => `${track} ${to}`,
  passengerRisked: () => 'risk',
  passengersRescued: ({ count, space }) => `rescue ${count} ${space}`,
  passengerDefeated: ({ place }) => `passenger ${place}`,
  roomDamaged: ({ room }) => `damage ${room}`,
  repaired: ({ room }) => `repair ${room}`,
  activated: ({ icon }) => `activate ${icon}`,
  deepOnesSpawned: ({ count, place }) => `spawn ${count} ${place}`,
  deepOnesMoved: ({ count, from, to }) => `${count} from ${from} to ${to}`,
  deepOnesDefeated: ({ count, space }) => `slay ${count} ${space}`,
  deepOnesRecalled: ({ count, place }) => `recall ${count} ${place}`,
  monarchMoved: ({ monarch, to }) => `${monarch} to ${to}`,
  missed: () => 'miss',
  defeated: ({ seat }) => `defeat ${seat}`,
  defeatPrevented: () => 'prevented',
  jailed: ({ seat }) => `jail ${seat}`,
  moved: ({ seat, to }, before) =>
    !['defeated', 'jailed'].includes(before?.type) && `${seat} to ${to}`,
  titlePassed: ({ title, to }) => `${title} ${to}`,
  drew: ({ seat, skills }) => `${seat} draws ${skills.length}`,
  discarded: ({ seat, cards }) => `${seat} discards ${cards.length}`,
  chaosTainted: ({ count }) => `taint ${count}`,
  chaosDiscarded: ({ cards }) => `discard ${cards.length} chaos`,
  chaosBuilt: ({ count }) => `build ${count} chaos`,
  looked: ({ seat, count, deck }) => `${seat} sees ${count} ${deck}`,
  burned: ({ count, deck }) => `burn ${count} ${deck}`,
  spellCast: ({ card }) => `cast ${card}`,
  waypointPlaced: ({ card }) => `waypoint ${card}`,
  waypointRemoved: ({ card }) => `remove ${card}`,
  itemGained: ({ seat, item }) => `${seat} gains ${item}`,
  itemLost: ({ seat, item }) => `${seat} loses ${item}`,
  cardKept: ({ seat }) => `${seat} keeps it`,
  keptCardLost: ({ seat, card }) => `${seat} loses ${card}`,
  actionsGained: ({ seat, count }) => `${seat} acts +${count}`,
};

export function tell(events) {
  const words = events.map((event, n) => WORDS[event.type]?.(event, events[n - 1]));
  return words.filter(Boolean).join('; ');
}

export const after = (events, type) =>
  events.slice(events.findIndex((event) => event.type === type) + 1);

/** `each(2, 'risk')`, or `each('water', 'spawn 1 #')` for the 8 spaces of a kind. */
export function each(over, words) {
  const items =
    typeof over === 'number' ? Array(over).fill('') : [...'12345678'].map((n) => `${over}-${n}`);
  return items.map((item) => words.replace('#', item)).join('; ');
}

/** The damage cards are structural, the passengers blank, and the die shows 8 after the given rolls. */
export function plainLuck({ rolls = [], decks, ...spec }) {
  return {
    rolls: [...rolls, ...Array(12).fill(8)],
    decks: {
      damage: ['structural-any', 'structural-will', 'structural-lore', 'structural-strength'],
      passengers: spec.passengers?.supply < 2 ? [] : ['blank', 'blank'],
      ...decks,
    },
    ...spec,
  };
}

/**
 * Plays until someone is asked for an action that `answers` does not give. An answer is
 * `'seat: option'`, or `['seat: option', ids]`, and is given as soon as it is offered. Any other
 * prompt gets its first option, which in a window is a pass. Every answer must be used.
 */
export function playOut(table, answers = []) {
  const left = answers.map((answer) => (Array.isArray(answer) ? answer : [answer]));
  while (table.waiting.length > 0) {
    const [seat, name] = left[0]?.[0].split(': ') ?? [];
    const offered = table[seat]?.offered().some((option) => `${option} `.startsWith(`${name} `));
    const [player] = table.waiting;
    if (offered) table[seat].take(name, left.shift()[1]);
    else if (player.prompt.kind === 'action') break;
    else player.take(player.prompt.options[0]);
  }
  expect(left, 'answers that were never asked for').toEqual([]);
  return table;
}
