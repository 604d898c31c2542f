/** The odds of a skill check, and what to put into one. */
import { sumOf } from '../../../engine/lists';
import { clockwiseFrom, nextSeat } from '../../../engine/state';
import { SKILLS, type SkillType } from '../cards/components';
import type { Skill, SkillCardId } from '../cards/components';
import { SKILL_CARDS, skillDeck } from '../cards/skill-cards';
import { CHAOS_CARDS, contributionLimit, worthIn } from '../rules/checks/skill-check';
import { isHuman, playerAt, type Player } from '../rules/state';
import type { Check, CheckOutcome } from '../types/in-progress';
import { amountSaid, credence } from './hearsay';
import { cardPrice, pipPrice, USUAL_CARD_VALUE } from './prices';
import { chanceOf, meanOf, remembered, trustIn, type Viewpoint } from './viewpoint';
import { WEIGHTS } from './weights';

/** A check's numbers, and what each outcome is worth to the ship. */
export interface Wager extends Record<CheckOutcome, number> {
  target: number;
  /** The target again, if there is no partial result. */
  partialFrom: number;
  supporting: readonly Skill[];
  /** Of a check that has begun, and so may have been spoken of. */
  number?: number | undefined;
}

/** A guess at some face-down cards' total. */
interface Guess {
  mean: number;
  variance: number;
}

/** What the players still to come could add at most, and what a point of it costs them. */
interface Help {
  reach: number;
  price: number;
  /** What Determination could still add once the pile is shown. */
  mend: number;
}

const CARD_VARIANCE = 1.7;
/** Of a card whose giver has said how high it is. */
const CLAIMED_VARIANCE = 0.5;
/** What a promise is taken to mean. */
const PROMISED = { none: 0, little: 3.2, lot: 8.5 };
/** What one Determination adds, and what a point of that costs. */
const MEND = { amount: 2, price: 0.22 };
const SHARES = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** `count` cards of about `value`, each of which supports with the given chance. */
function guessAt(count: number, value: number, supports: number, spread = CARD_VARIANCE): Guess {
  const mean = value * (2 * supports - 1);
  return { mean: count * mean, variance: count * (value ** 2 + spread - mean ** 2) };
}

const together = (guesses: readonly Guess[]): Guess => ({
  mean: sumOf(guesses, ({ mean }) => mean),
  variance: sumOf(guesses, ({ variance }) => variance),
});

function chaosGuess({ state }: Viewpoint, { supporting }: Wager, count: number): Guess {
  const { boon, ...others } = state.chaosMayHold;
  if (boon !== undefined) {
    const share =
      (boon + sumOf(supporting, (skill) => others[skill])) /
      Math.max(1, boon + sumOf(Object.values(others), (each) => each));
    return guessAt(count, USUAL_CARD_VALUE, share);
  }
  const tainted = Math.min(0.6, state.chaosMayHold.treachery / (state.chaos.length + count + 1));
  return guessAt(count, USUAL_CARD_VALUE, (supporting.length / SKILLS.length) * (1 - tainted));
}

/** The worth of the supporting cards that a player may add. */
export function heldReach({ supporting }: Pick<Wager, 'supporting'>, player: Player): number {
  const worths = player.hand.map((card) =>
    Math.max(0, worthIn({ supporting: [...supporting] }, card)),
  );
  return sumOf(worths.sort((a, b) => b - a).slice(0, contributionLimit(player)), (each) => each);
}

/** How many cards of some skills a hand seems to hold, by its open counts. */
function seemingCount({ hand, mayHold }: Player, skills: readonly SkillType[]): number {
  if (hand.length === 0) return 0;
  const all = sumOf(Object.values(mayHold), (count) => count);
  return (hand.length * sumOf(skills, (skill) => mayHold[skill] ?? 0)) / all;
}

/** The table's guess at `heldReach`. */
export const seemingReach = ({ supporting }: Pick<Wager, 'supporting'>, player: Player): number =>
  Math.min(contributionLimit(player), seemingCount(player, [...supporting, 'boon'])) *
  USUAL_CARD_VALUE;

const mends = (card: SkillCardId): number => Number(SKILL_CARDS[card].reaction === 'determination');
export const mendsHeld = ({ hand }: Player): number => sumOf(hand, mends);
const WILL_THAT_MENDS = /* @__PURE__ */ meanOf(skillDeck('will'), mends);

/** The worth of the supporting cards that a player seems to hold, and would give. */
function reachOf(viewpoint: Viewpoint, wager: Wager, player: Player): number {
  if (player.hand.length === 0 || !isHuman(player)) return 0;
  if (player.seat === viewpoint.me.seat && viewpoint.side === 1) return heldReach(wager, player);
  const guess = seemingReach(wager, player);
  const amount = amountSaid(viewpoint, 'promise', player.seat, wager.number);
  const promised = amount ? Math.max(PROMISED[amount], amount === 'lot' ? guess : 0) : guess;
  const reach = guess + WEIGHTS.promise * (promised - guess);
  return reach * (1 - chanceOf(viewpoint, player));
}

/** Whoever says not to overpay is taken to have the cards with which to make up a shortfall. */
function mendOf(viewpoint: Viewpoint, { number }: Wager): number {
  const { state, me, side } = viewpoint;
  const guessed = remembered(viewpoint, `mends ${me.seat}`, () =>
    sumOf(state.players, (player) =>
      player.seat === me.seat && side === 1
        ? mendsHeld(player)
        : WEIGHTS.othersMend *
          WILL_THAT_MENDS *
          seemingCount(player, ['will']) *
          trustIn(viewpoint, player),
    ),
  );
  const told = credence(viewpoint, (line) => line.says === 'enough' && line.check === number);
  return WEIGHTS.mend * MEND.amount * Math.max(0, guessed + WEIGHTS.enough * told);
}

function helpFrom(viewpoint: Viewpoint, wager: Wager, players: readonly Player[]): Help {
  let [reach, cost] = [0, 0];
  for (const player of players) {
    const theirs = reachOf(viewpoint, wager, player);
    reach += theirs;
    cost += theirs * WEIGHTS.staked * pipPrice(viewpoint, player);
  }
  const mend = wager.pass > wager.fail ? mendOf(viewpoint, wager) : 0;
  return { reach, price: reach && cost / reach, mend };
}

function outcomeWorth(wager: Wager, mean: number, variance: number, { mend }: Help): number {
  // The logistic curve is close to the normal one, and quicker.
  const scale = 1.7 / Math.sqrt(WEIGHTS.doubt * variance + 0.05);
  const reaches = (total: number): number => 1 / (1 + Math.exp((total - 0.5 - mean) * scale));
  const [passes, escapes] = [reaches(wager.target), reaches(wager.partialFrom)];
  const mended = mend && reaches(wager.target - mend) - passes;
  const shortfall = wager.partialFrom < wager.target ? wager.partial : wager.fail;
  return (
    passes * wager.pass +
    (escapes - passes) * wager.partial +
    (1 - escapes) * wager.fail +
    mended * Math.max(0, wager.pass - shortfall - MEND.price * (1 + mend / 2))
  );
}

/** How the players still to come would best answer a pile, and what the check then comes to. */
function answerTo(wager: Wager, pile: Guess, help: Help): { added: Guess; worth: number } {
  let best = { added: { mean: 0, variance: 0 }, worth: -Infinity };
  const most = Math.min(help.reach, Math.max(0, wager.target + 8 - pile.mean));
  for (const share of most > 0 ? SHARES : [0]) {
    const mean = share * most;
    // The nearer a hand is to being emptied, the dearer its cards, and the less sure that it has them.
    const strain = mean && mean / help.reach;
    const variance = mean * (0.3 + strain);
    const cost = mean * help.price * (1 + 0.6 * strain);
    const worth = outcomeWorth(wager, pile.mean + mean, pile.variance + variance, help) - cost;
    if (worth > best.worth) best = { added: { mean, variance }, worth };
  }
  return best;
}

/** What a check that nobody has added to is worth to the ship, with the cards that it will cost. */
export function checkWorth(viewpoint: Viewpoint, wager: Wager, chaos = CHAOS_CARDS): number {
  const help = helpFrom(viewpoint, wager, viewpoint.state.players);
  return answerTo(wager, chaosGuess(viewpoint, wager, chaos), help).worth;
}

/** The pile as this seat finds it, and the help that it can count on afterwards. */
function surveyOf(viewpoint: Viewpoint, check: Check, wager: Wager): { pile: Guess; help: Help } {
  const { state, me } = viewpoint;
  const guesses = [
    chaosGuess(viewpoint, wager, check.chaos),
    guessAt(check.treachery, USUAL_CARD_VALUE, 0),
    { mean: sumOf(check.open, ({ card }) => worthIn(check, card)), variance: 0 },
  ];
  const later: Player[] = [];
  for (const seat of clockwiseFrom(state, nextSeat(state, state.current))) {
    const [player, count] = [playerAt(state, seat), check.added[Number(seat)] ?? null];
    if (count === null && seat !== me.seat) later.push(player);
    if (!count || check.faceUp) continue;
    const supports = isHuman(player) ? 1 - WEIGHTS.distrust * chanceOf(viewpoint, player) : 0;
    const amount = amountSaid(viewpoint, 'help', seat, wager.number);
    const claimed = amount === 'lot' ? 2.5 + 1.2 / count : 1.55;
    guesses.push(
      amount
        ? guessAt(count, claimed, supports, CLAIMED_VARIANCE)
        : guessAt(count, WEIGHTS.givenCard, supports),
    );
  }
  return { pile: together(guesses), help: helpFrom(viewpoint, wager, later) };
}

/** For each total that some of these cards make, the cheapest way to make it. */
function bundles(
  viewpoint: Viewpoint,
  check: Check,
  cards: readonly SkillCardId[],
  most: number,
): SkillCardId[][] {
  const cheapest = new Map([[0, { cards: new Array<SkillCardId>(), cost: 0 }]]);
  for (const card of cards) {
    for (const [total, bundle] of [...cheapest]) {
      const [sum, cost] = [total + worthIn(check, card), bundle.cost + cardPrice(viewpoint, card)];
      if (bundle.cards.length < most && cost < (cheapest.get(sum)?.cost ?? Infinity)) {
        cheapest.set(sum, { cards: [...bundle.cards, card], cost });
      }
    }
  }
  return [...cheapest.values()].map((bundle) => bundle.cards);
}

/** Cards for a check, and what they gain the seat over adding none. */
export interface Stake {
  cards: SkillCardId[];
  gain: number;
}

/**
 * Every sensible set of up to `most` cards, all for the check or all against it, as suits `side`.
 * The best is first.
 */
export function stakesIn(
  viewpoint: Viewpoint,
  check: Check,
  wager: Wager,
  most: number,
  side = viewpoint.side,
): Stake[] {
  const { pile, help } = surveyOf(viewpoint, check, wager);
  const { hand } = viewpoint.me;

  const worthWith = (cards: readonly SkillCardId[]): number => {
    const total = sumOf(cards, (card) => worthIn(check, card));
    const real = { mean: pile.mean + total, variance: pile.variance };
    if (viewpoint.side === 1) return answerTo(wager, real, help).worth;
    // Those who follow take a hidden traitor's cards for help, and so hold back their own.
    const seeming = isHuman(viewpoint.me) ? cards.length * WEIGHTS.givenCard : total;
    const { added } = answerTo(wager, { ...pile, mean: pile.mean + seeming }, help);
    return (
      added.mean * help.price -
      outcomeWorth(wager, real.mean + added.mean, real.variance + added.variance, help)
    );
  };
  const idle = worthWith([]);
  const wantsPass = side * (wager.pass - wager.fail) > 0;
  const useful = hand.filter((card) => worthIn(check, card) > 0 === wantsPass);
  const stakes = bundles(viewpoint, check, useful, most).map((cards) => {
    const strain = 1 + (0.6 * cards.length) / Math.max(1, hand.length);
    const cost = WEIGHTS.staked * strain * sumOf(cards, (card) => cardPrice(viewpoint, card));
    return { cards, gain: worthWith(cards) - idle - cost };
  });
  return stakes.sort((a, b) => b.gain - a.gain);
}
