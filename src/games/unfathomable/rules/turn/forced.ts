/** A house rule for a designer: the cards and characters that a table's `force` names come into play. */
import type { Seat } from '../../../../engine/contract';
import { isOneOf } from '../../../../engine/lists';
import { quote } from '../../../../engine/picks';
import { clockwiseFrom } from '../../../../engine/state';
import { DECK_NAMES, type CharacterId } from '../../cards/components';
import type { CardSet } from '../card-set';
import { receiveItem } from '../effects/items';
import { playersInOrder, type State } from '../state';
import type { Steps } from '../step-types';
import type { UnfathomableTable } from '../table';

/** Those that are named, and those without whom a named mythos card would be passed over (U71). */
export function forcedCharacters(force: readonly string[], set: CardSet): CharacterId[] {
  const names = force.flatMap((id) => {
    const crisis = set.mythos.get(id)?.crisis;
    return crisis?.type === 'choice' ? [id, crisis.chooser] : [id];
  });
  return set.characters.filter((character) => names.includes(character));
}

function problemWith(table: UnfathomableTable, set: CardSet): string | undefined {
  const { force = [], characters, players } = table;
  const unknown = force.find(
    (id) => !isOneOf(set.characters, id) && !DECK_NAMES.some((deck) => set[deck].has(id)),
  );
  if (unknown !== undefined) return `${quote(unknown)} is not the id of a card or a character`;
  const needed = forcedCharacters(force, set);
  if (needed.length > players) return `needs ${needed.length} characters, for ${players} players`;
  const absent = needed.find((character) => characters && !characters.includes(character));
  return absent && `needs ${absent}, who is not among the characters`;
}

export function checkForced(table: UnfathomableTable, set: CardSet): UnfathomableTable {
  const problem = table.force && problemWith(table, set);
  if (problem) throw new Error(`Unfathomable: force: ${problem}`);
  return table;
}

/** The seats that would choose last take the forced characters, so the others choose as ever. */
export function seatForced(state: State, forced: readonly CharacterId[]): (CharacterId | null)[] {
  const lastFirst: Seat[] = clockwiseFrom(state, state.current).reverse();
  return state.seats.map((seat) => forced[lastFirst.indexOf(seat)] ?? null);
}

/** On top, with the first that is named uppermost. It uses no chance, so the rest of the deal stays. */
export function stackForced(state: State): void {
  for (const card of [...(state.settings.force ?? [])].reverse()) {
    for (const deck of DECK_NAMES) {
      const at = state.decks[deck].findIndex((slot) => slot.card === card);
      if (at < 0) continue;
      state.decks[deck].splice(at, 1);
      state.decks[deck].push({ card, seenBy: state.seats });
    }
  }
}

/** Many games draw no item, so those that nobody starts with are handed round from the first player. */
export function handOutForced(state: State): Steps {
  const { items } = state.decks;
  const forced = items.filter(({ card }) => state.settings.force?.includes(card)).reverse();
  state.decks.items = items.filter((slot) => !forced.includes(slot));
  const players = playersInOrder(state);
  return forced.flatMap(({ card }, n) => {
    const player = players[n % players.length];
    return player ? receiveItem(state, player, card, null) : [];
  });
}
