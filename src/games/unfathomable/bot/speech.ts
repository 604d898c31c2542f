/**
 * What a bot says, and when. Whether it speaks is settled as a loyal player with its hand would
 * settle it, so neither the moment nor the amount tells its side. Only the words may be a lie.
 */
import { randomFraction, type Chance } from '../../../engine/chance';
import { isOneOf, sumOf } from '../../../engine/lists';
import { frameOf } from '../../../engine/steps';
import { DECK } from '../cards/board';
import { TRACK_END } from '../cards/components';
import { worthIn } from '../rules/checks/skill-check';
import { inBrig, isHuman, type Player } from '../rules/state';
import type { Amount, Saying, UnfathomableTalk } from '../talk/remarks';
import type { UnfathomableEvent, UnfathomableView } from '../types/view';
import { addedPrice } from './added';
import { groundsFor, type Beliefs } from './belief';
import { heldReach, mendsHeld, seemingReach } from './checks';
import { claimFor, promiseFor } from './hearsay';
import { bestOf } from './picks';
import { damagedRooms, perilIn, repairWorth } from './prices';
import { chanceOf, type Viewpoint } from './viewpoint';
import { TALK } from './weights';
import { drawWorth, namedCardWorth, wagerOn } from './worth';

export interface Speaker {
  /** The table as this seat would see it if it were loyal, and had looked at nobody's cards. */
  seeming: Viewpoint;
  beliefs: Beliefs;
  /** All of it, its own too. */
  talk: readonly UnfathomableTalk[];
  /** It wants the ship lost. */
  isFalse: boolean;
  chance: Chance;
}

/** Working out a `Speaker` is slow, so a topic that is not due gives `undefined` without one. */
type Topic = (
  view: UnfathomableView,
  talk: readonly UnfathomableTalk[],
) => ((speaker: Speaker) => Saying[]) | undefined;

function eventOf<Type extends UnfathomableEvent['type']>(
  { events }: UnfathomableView,
  type: Type,
): Extract<UnfathomableEvent, { type: Type }> | undefined {
  return events.find(
    (event): event is Extract<typeof event, { type: Type }> => event.type === type,
  );
}

const lies = ({ isFalse, chance }: Speaker): boolean =>
  isFalse && randomFraction(chance) < TALK.lies;

/** Unasked opinions go round the table, so that not everyone says the same thing at once. */
function hasFloor({ players, seat, turn, record }: UnfathomableView): boolean {
  const humans = players.filter(({ revealed }) => !revealed);
  return humans[(turn + record.length) % humans.length]?.seat === seat;
}

/** Loyal players take either side of a check about the Brig, and a small one is not worth words. */
function matters({ seeming }: Speaker): boolean {
  const check = frameOf(seeming.state, 'check');
  const { pass, fail } = wagerOn(seeming, check, check.scope);
  return check.scope.source.type !== 'space' && pass - fail >= TALK.stakes;
}

const AMOUNTS: readonly Amount[] = ['lot', 'little', 'none'];

/** Before its chance, if its hand is not what the table would guess. The first to add need not say. */
const promise: Topic = (view) => {
  const { check, seat, current, players } = view;
  if (!check || !eventOf(view, 'checkStarted') || check.added[Number(seat)] !== null) return;
  if (check.cards || Number(seat) === (Number(current) + 1) % players.length) return;
  return (speaker) => {
    if (!matters(speaker)) return [];
    const { me } = speaker.seeming;
    const [truth, guess] = [promiseFor(heldReach(check, me)), promiseFor(seemingReach(check, me))];
    const said: Saying[] = mendsHeld(me) > 1 ? [{ says: 'enough', check: check.number }] : [];
    if (truth === guess) return said;
    // A loyal player never promises just what was guessed, so a lie does not either.
    const lie = AMOUNTS.find((each) => each !== truth && each !== guess) ?? truth;
    return [{ says: 'promise', check: check.number, amount: lies(speaker) ? lie : truth }, ...said];
  };
};

/** After its cards have gone in face down, for those who are still to add theirs. */
const claim: Topic = ({ check, seat, events }) => {
  const added = events.find((event) => event.type === 'contributed' && event.seat === seat);
  const cards = (added?.type === 'contributed' && added.cards) || [];
  if (!check || check.faceUp || check.cards || cards.length === 0) return;
  if (check.scope.source.type === 'space') return;
  return (speaker) => {
    const total = sumOf(cards, (card) => worthIn(check, card));
    // Those who believe in a saboteur's help hold back their own.
    const amount = total < 0 && lies(speaker) ? 'lot' : claimFor(total, cards.length);
    return [{ says: 'help', check: check.number, amount }];
  };
};

const deckSeen: Topic = (view) => {
  const { seat, deck, top } = eventOf(view, 'arranged') ?? {};
  if (seat !== view.seat || !deck || !top) return;
  return (speaker) => {
    const { seeming } = speaker;
    const usual = drawWorth(seeming, deck, 1, seeming.me);
    const isGood = namedCardWorth(seeming, deck, top, seeming.me) >= usual;
    return [{ says: 'sawDeck', deck, good: isGood || lies(speaker) }];
  };
};

/** A traitor covers for its own kind, and may frame the innocent. */
const loyaltySeen: Topic = (view) => {
  const { seat, of, cards } = eventOf(view, 'loyaltySeen') ?? {};
  if (seat !== view.seat || !of || !cards) return;
  return (speaker) => {
    const isClean = cards.every((card) => card === 'human');
    const good = speaker.isFalse ? !isClean || !lies(speaker) : isClean;
    return [{ says: 'sawLoyalty', of, good }];
  };
};

const othersOf = ({ seeming: { state, me } }: Speaker): Player[] =>
  state.players.filter((player) => player !== me && isHuman(player));

/** A traitor shields a seat that it takes for an ally, and puts the blame on the next in line. */
function scapegoat(speaker: Speaker, suspect: Player): Player {
  if (!speaker.isFalse) return suspect;
  const loyal = othersOf(speaker).filter(
    (other) => (speaker.beliefs.own[Number(other.seat)] ?? 0) < 0.5,
  );
  return loyal.length > 0 ? bestOf(loyal, (other) => chanceOf(speaker.seeming, other)) : suspect;
}

function opinionOf(speaker: Speaker, says: 'suspect' | 'trust', { seat }: Player): Saying {
  const because = groundsFor(speaker.beliefs, seat, says === 'suspect' ? 1 : -1);
  return { says, of: seat, ...(because && { because }) };
}

/** The latest remark of these kinds by this seat, if it is not yet `rounds` old. */
function lately(
  { talk, seeming: { state, me } }: Speaker,
  kinds: readonly Saying['says'][],
  rounds: number,
): UnfathomableTalk | undefined {
  const since = state.turn - rounds * state.seats.length;
  return talk
    .filter(({ seat, says, turn }) => seat === me.seat && kinds.includes(says) && turn > since)
    .at(-1);
}

const opinion: Topic = (view) => {
  if (!(eventOf(view, 'checkEnded') ?? eventOf(view, 'crisisChosen')) || !hasFloor(view)) return;
  return (speaker) => {
    const { seeming } = speaker;
    const others = othersOf(speaker);
    if (others.length === 0 || lately(speaker, ['suspect', 'jail', 'trust'], 1)) return [];
    const suspect = bestOf(others, (other) => chanceOf(seeming, other));
    const chance = chanceOf(seeming, suspect);
    if (chance >= TALK.suspects && !inBrig(suspect)) {
      const blamed = scapegoat(speaker, suspect);
      const isSure = chance >= TALK.jails && lately(speaker, ['suspect'], Infinity);
      return [isSure ? { says: 'jail', of: blamed.seat } : opinionOf(speaker, 'suspect', blamed)];
    }
    const friend = bestOf(others, (other) => -chanceOf(seeming, other));
    const stillMatters = sumOf(others, (other) => chanceOf(seeming, other)) > 0.3;
    if (!stillMatters || chanceOf(seeming, friend) > TALK.trusts) return [];
    return lately(speaker, ['trust'], 3) ? [] : [opinionOf(speaker, 'trust', friend)];
  };
};

/** Of a job that presses, as the next turn begins. A traitor points to the one that presses least. */
const request: Topic = (view, talk) => {
  if (!eventOf(view, 'turnStarted') || view.current === view.seat || !hasFloor(view)) return;
  const since = view.turn - view.players.length;
  if (talk.some(({ says, turn }) => isOneOf(['repair', 'rescue', 'repel'], says) && turn > since))
    return;
  return (speaker) => {
    const { seeming } = speaker;
    const { passengers, deepOnes, tracks } = seeming.state;
    const sign = lies(speaker) ? -1 : 1;
    const rooms = damagedRooms(seeming);
    if (rooms.length >= TALK.damagedRooms)
      return [{ says: 'repair', room: bestOf(rooms, (room) => sign * repairWorth(seeming, room)) }];
    const added = addedPrice(seeming, (prices) => prices.request(seeming, sign));
    if (added) return [added];
    const manned = DECK.filter((space) => passengers[space] > 0);
    const isUrgent = tracks.ritual === TRACK_END - 1 || manned.some((space) => deepOnes[space] > 0);
    if (manned.length === 0 || !isUrgent) return [];
    return [{ says: 'rescue', space: bestOf(manned, (space) => sign * perilIn(seeming, space)) }];
  };
};

/** Once a turn it denies a charge, and returns it if the accuser looks bad enough. */
const answer: Topic = ({ seat, turn }, talk) => {
  let accuser: string | undefined;
  let denied = -1;
  for (const line of talk) {
    if (line.seat === seat && line.says === 'deny') [accuser, denied] = [undefined, line.turn];
    const isCharge =
      line.says === 'suspect' || line.says === 'jail' || (line.says === 'sawLoyalty' && !line.good);
    if (isCharge && line.of === seat && line.turn >= turn - 1 && line.turn > denied)
      accuser = line.seat;
  }
  if (accuser === undefined || denied >= turn) return;
  return (speaker) => {
    const other = othersOf(speaker).find((each) => each.seat === accuser);
    const returns =
      other &&
      chanceOf(speaker.seeming, other) >= TALK.suspects &&
      !lately(speaker, ['suspect'], 1);
    return [{ says: 'deny' }, ...(returns ? [opinionOf(speaker, 'suspect', other)] : [])];
  };
};

const TOPICS = [answer, promise, claim, deckSeen, loyaltySeen, opinion, request];

/** What the seat has to say about the last move and the talk so far. A revealed traitor says nothing. */
export function sayingsOf(
  view: UnfathomableView,
  talk: readonly UnfathomableTalk[],
  think: () => Speaker,
): Saying[] {
  const me = view.players.find(({ seat }) => seat === view.seat);
  if (!me?.space || me.revealed || view.resume?.outcome) return [];
  const due = TOPICS.flatMap((topic) => topic(view, talk) ?? []);
  if (due.length === 0) return [];
  const speaker = think();
  // It is asked again after each remark, when the view is still the same.
  const isNew = (saying: Saying): boolean =>
    !talk.some(
      (line) =>
        line.seat === me.seat &&
        line.says === saying.says &&
        line.turn === view.turn &&
        (!('check' in line && 'check' in saying) || line.check === saying.check),
    );
  return due.flatMap((say) => say(speaker)).filter(isNew);
}
