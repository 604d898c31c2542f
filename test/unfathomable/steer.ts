/** Random play sinks the ship within a few turns. This crew keeps it afloat, and tries what is new. */
import { ROOMS, SKILL_CARDS, SPACES, worthIn } from 'bgio-fathom/unfathomable';
import { randomInt } from '../../src/engine/chance';
import { randomMove } from '../support/random-play';
import { reachedByOption } from './coverage';

/** It peeks at the pile, so as to land on an outcome that the run still lacks. */
function contribution({ check, hand, prompt }, state, missing) {
  const lacks = (outcome) => missing.has(`${check.scope.source.id} ${outcome}`);
  const partial = check.partial && lacks('partial') && !lacks('pass');
  const [least, most] = partial ? [check.partial.from, check.target - 1] : [check.target, Infinity];
  const letFail = check.scope.source.id === 'captains-cabin' || (lacks('fail') && !lacks('pass'));
  let total = state.pile.reduce((sum, card) => sum + worthIn(check, card), 0);
  const cards = [];
  for (const card of letFail ? [] : hand.toReversed()) {
    const worth = worthIn(check, card);
    if (total >= least || cards.length === prompt.options[0].pick.max) break;
    if (worth < 0 || total + worth > most) continue;
    cards.push(card);
    total += worth;
  }
  return { move: 'contribute', args: { cards } };
}

function errands({ seat, spaces, hand, players }) {
  const infested = SPACES.toReversed().filter((space) => spaces[space].deepOnes > 0);
  const canStoke = hand.some((card) => SKILL_CARDS[card].type === 'strength');
  const broken = ROOMS.filter((room) => spaces[room].damage);
  const inRooms = infested.filter((space) => ROOMS.includes(space));
  const goals = [...inRooms, ...broken, ...(canStoke ? ['boiler-room'] : []), ...infested];
  return players[seat].revealed ? [] : goals;
}

function chore(view) {
  const { options } = view.prompt;
  const find = (move, fits = () => true) =>
    options.find((option) => option.move === move && fits(option.args));
  return (
    find('repair') ??
    find('attack', ({ target }) => target === 'deepOne') ??
    find('useSpace', ({ action }) => ['boiler-room', 'brig', 'cargo-hold'].includes(action)) ??
    find('rescue') ??
    errands(view).flatMap((space) => find('move', ({ to }) => to === space) ?? [])[0]
  );
}

/** An option for `view.seat`. `missing` is what the run has yet to reach. */
export function steer(view, { state, chance }, missing) {
  const { kind, options } = view.prompt;
  const fresh = options.filter((option) => missing.has(reachedByOption(option, view)));
  if (fresh.length > 0) return randomMove(chance, fresh);
  const pistol = options.find(({ args }) => [args.id, args.item].includes('pocket-pistol'));
  if (pistol && missing.has('weaponReroll')) return randomMove(chance, [pistol]);
  if (kind === 'contribute') return contribution(view, state, missing);
  if (kind === 'track') return options.find(({ args }) => args.track === 'travel');
  const whim = randomInt(chance, 8) === 0;
  if (kind === 'react' && !whim) return options.find(({ args }) => args.use === 'pass');
  return kind === 'action' && !whim ? chore(view) : undefined;
}

/** Each run of 48 games has every player count in every setup, steered and not. */
export function tableFor(number) {
  const players = 3 + (number % 4);
  const round = Math.floor(number / 4);
  const variants = [
    {},
    { setup: 'learning' },
    { difficulty: 'easier', reactions: 'fast' },
    { difficulty: 'harder' },
    { noCultist: players % 2 === 0, reactions: 'fast' },
    { dials: { fuel: 10, food: 10, sanity: 10, souls: 10 }, handLimit: 12, startingCards: 4 },
  ];
  const steered = (number + round + Math.floor(round / variants.length)) % 2 === 0;
  return { table: { players, ...variants[round % variants.length] }, steered };
}
