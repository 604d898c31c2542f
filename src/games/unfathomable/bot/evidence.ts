/** What one entry of the open record says about who is working against the ship. */
import type { Seat } from '../../../engine/contract';
import { must, repeat, sumOf, without } from '../../../engine/lists';
import { CHARACTERS } from '../cards/characters';
import { SKILLS, type Skill, type SkillCardId, type SkillType } from '../cards/components';
import { cardSetOf, mythosCard } from '../rules/card-set';
import { drawCards, typeOf } from '../rules/effects/hands';
import { newPlayer, placeFigures, unboxedState } from '../rules/turn/setup';
import { worthIn } from '../rules/checks/skill-check';
import type { State } from '../rules/state';
import type { CheckRecord, RecordEntry, Waste } from '../types/memory';
import type { PlayerView, UnfathomableView } from '../types/view';
import { viewpointOf } from './viewpoint';
import { worthOf } from './worth';

/** A set of seats, as one bit for each. */
export type Seats = number;
export const bitOf = (seat: Seat): Seats => 1 << Number(seat);

/** How likely an entry was, up to a factor, if just these seats were out to do harm at that moment. */
export type Likelihood = (saboteurs: Seats) => number;

/** The chance that one face-down card opposes the check. Loyal people do slip. */
const OPPOSES = { helper: 0.01, saboteur: 0.95 };
/** A saboteur's open harm, against a loyal player's. */
const OPEN_HARM = 10;
/** A saboteur's wasted action, against a loyal player's. */
const DAWDLING = 4;
/** Cards from outside a skill set come from the Galley and the like: this many for each one in it. */
const STRAY_CARDS = 0.15;

/** By opposing skill, the chance that one card from some source is of that skill. */
type Odds = readonly number[];

/**
 * The chance that these cards hold just `counts` of each opposing skill. It multiplies out one
 * card at a time, over the counts so far as digits of one index.
 */
function chanceOfCounts(cards: readonly Odds[], counts: readonly number[]): number {
  let size = 1;
  const strides = counts.map((count) => (size *= count + 1) / (count + 1));
  const chances = new Float64Array(size);
  chances[0] = 1;
  for (const odds of cards) {
    const supports = 1 - sumOf(odds, (chance) => chance);
    for (let index = size - 1; index >= 0; index--) {
      let chance = (chances[index] ?? 0) * supports;
      strides.forEach((stride, n) => {
        const hasOne = Math.floor(index / stride) % ((counts[n] ?? 0) + 1) > 0;
        if (hasOne) chance += (chances[index - stride] ?? 0) * (odds[n] ?? 0);
      });
      chances[index] = chance;
    }
  }
  return chances[size - 1] ?? 0;
}

const sheetOf = ({ character }: PlayerView): readonly Skill[] =>
  CHARACTERS[must(character, 'a character')].skills;

function oddsFrom(skills: readonly Skill[], opposing: readonly SkillType[], opposes: number): Odds {
  const copies = opposing.map(
    (skill) => STRAY_CARDS + skills.filter((each) => each === skill).length,
  );
  const all = sumOf(copies, (count) => count);
  return copies.map((count) => (opposes * count) / all);
}

/** The face-down cards: who could have put in those that oppose, by their skill sets and by chaos? */
function pileLikelihood(view: UnfathomableView, check: CheckRecord, revealed: Seats): Likelihood {
  const open = check.open ?? [];
  const hidden: SkillCardId[] = without(
    check.cards,
    open.map(({ card }) => card),
  );
  const opposing: SkillType[] = SKILLS.filter((skill) => !check.supporting.includes(skill));
  const counts = opposing.map((skill) => hidden.filter((card) => typeOf(card) === skill).length);
  // Treachery comes from chaos, a kept card or a revealed traitor: no human holds any (U136).
  const tainted = hidden.filter((card) => typeOf(card) === 'treachery').length;
  let treachery = Math.max(0, tainted - (check.treachery ?? 0));
  const faceDown = view.players.map(({ seat }, n) => {
    const count = Math.max(
      0,
      (check.added[n] ?? 0) - open.filter((each) => each.seat === seat).length,
    );
    const theirs = revealed & bitOf(seat) ? Math.min(count, treachery) : 0;
    treachery -= theirs;
    return count - theirs;
  });
  const chaosTypes = view.expansions
    ? Object.keys(view.players[0]?.mayHold ?? {}).length
    : SKILLS.length;
  // With an expansion humans hold treachery too, so what is left of it is evidence like any other card.
  if (view.expansions) {
    opposing.push('treachery');
    counts.push(treachery);
    treachery = 0;
  }
  const chaos = repeat(
    opposing.map(() => 1 / chaosTypes),
    Math.max(0, check.chaos - treachery),
  );

  return (saboteurs) => {
    const added = view.players.flatMap((player, n) => {
      const opposes =
        (saboteurs | revealed) & bitOf(player.seat) ? OPPOSES.saboteur : OPPOSES.helper;
      return repeat(oddsFrom(sheetOf(player), opposing, opposes), faceDown[n] ?? 0);
    });
    return chanceOfCounts([...chaos, ...added], counts) + 1e-9;
  };
}

/** Seats whose doings count against them, or for them, by these factors. */
export function bySeat(factors: readonly (readonly [Seat, number])[]): Likelihood {
  return (saboteurs) =>
    factors.reduce((all, [seat, factor]) => (saboteurs & bitOf(seat) ? all * factor : all), 1);
}

function checkLikelihood(view: UnfathomableView, check: CheckRecord, revealed: Seats): Likelihood {
  const pile = pileLikelihood(view, check, revealed);
  const deeds = [
    ...(check.open ?? []).map(({ seat, card }) => ({ seat, amount: worthIn(check, card) })),
    ...(check.changes ?? []),
    ...(check.namedBy ? [{ seat: check.namedBy, amount: check.outcome === 'pass' ? 1 : -1 }] : []),
  ];
  const inTheOpen = bySeat(
    view.players.flatMap(({ seat }) => {
      const net = sumOf(deeds, (deed) => (deed.seat === seat ? deed.amount : 0));
      return net === 0 ? [] : [[seat, net < 0 ? OPEN_HARM : 0.5] as const];
    }),
  );
  return (saboteurs) => pile(saboteurs) * inTheOpen(saboteurs);
}

/** The same characters on a ship that has just set out, each with one turn's cards. */
function newShip({ players, resume }: UnfathomableView): State {
  const { cardSet } = must(resume, 'a deal');
  const ship = unboxedState({ players: players.length, seed: 'new ship' }, cardSet);
  placeFigures(ship);
  ship.current = '0';
  ship.titles = { captain: '0', keeper: '0' };
  ship.players = players.map((seen) => {
    const player = newPlayer(cardSetOf(ship), seen.seat, must(seen.character, 'a character'));
    drawCards(ship, player, sheetOf(seen));
    return player;
  });
  return ship;
}

/** The record does not keep the table as it was, so a choice is judged as on a new ship. */
function crisisLikelihood(
  view: UnfathomableView,
  seat: Seat,
  id: string,
  option: number,
): Likelihood | null {
  const { crisis } = mythosCard(must(view.resume, 'a deal'), id);
  if (crisis.type !== 'choice' || crisis.either.needs || crisis.or.needs) return null;
  const viewpoint = viewpointOf(
    newShip(view),
    seat,
    1,
    view.players.map(() => 0),
  );
  const scope = { you: seat, source: { type: 'mythos', id } } as const;
  const lead =
    worthOf(viewpoint, crisis.either.effects, scope) - worthOf(viewpoint, crisis.or.effects, scope);
  const regret = option === 0 ? -lead : lead;
  return bySeat([[seat, 1.5 ** Math.max(-0.5, Math.min(2, regret))]]);
}

/** `null` for an entry that says nothing. Loyal players take either side of a check about the Brig. */
export function likelihoodOf(
  view: UnfathomableView,
  entry: RecordEntry | Waste,
  revealed: Seats,
): Likelihood | null {
  if (entry.type === 'wasted') return bySeat([[entry.seat, DAWDLING]]);
  if (entry.type === 'check' && entry.source.type !== 'space' && entry.source.type !== 'ally')
    return checkLikelihood(view, entry, revealed);
  if (entry.type !== 'crisis' || entry.option === null) return null;
  return crisisLikelihood(view, entry.seat, entry.card, entry.option);
}
