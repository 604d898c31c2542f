/** All that a long run must reach, as names that `reachedBy` gives to what happens. */
import {
  CHARACTERS,
  ITEMS,
  MYTHOS,
  SKILL_CARDS,
  SPELLS,
  WAYPOINTS,
} from 'bgio-fathom/unfathomable';

export const ENDINGS = [
  'arrival',
  'fuel',
  'food',
  'sanity',
  'souls',
  'sixRoomsDamaged',
  'tooFewDeepOnes',
];
const SPACE_ACTIONS = [
  'bridge',
  'chapel',
  'chapel-retreat',
  'captains-cabin',
  'cargo-hold',
  'galley',
  'boiler-room',
  'brig',
];
const PASSIVE = ['sharp', 'ward', 'pacifist', 'taintedHand', 'taintedChaos'];

const outcomesOf = ({ partial }) => ['pass', 'fail', ...(partial ? ['partial'] : [])];

export function crisisOutcomes({ id, crisis, personal }) {
  if (personal) return [];
  if (crisis.type === 'skillCheck') return outcomesOf(crisis).map((outcome) => `${id} ${outcome}`);
  const [first] = crisis.either.effects;
  const checked = first.type === 'skillCheck' ? outcomesOf(first) : [];
  return [0, 1, ...checked].map((outcome) => `${id} ${outcome}`);
}

export function abilitiesOf(type, id, { action, power } = {}) {
  return [action && `${type} ${id}`, power].filter(Boolean);
}

export function everything() {
  const characters = Object.entries(CHARACTERS).flatMap(([id, { ability, feat }]) => [
    ...abilitiesOf('ability', id, ability),
    ...abilitiesOf('feat', id, feat),
    `reveal ${id}`,
  ]);
  return new Set([
    ...ENDINGS,
    "cultist's win",
    ...MYTHOS.flatMap(crisisOutcomes),
    ...MYTHOS.flatMap(({ id, kept }) => abilitiesOf('mythos', id, kept)),
    ...ITEMS.flatMap((item) => abilitiesOf('item', item.id, item)),
    ...SPELLS.flatMap(({ id, power }) => [`spell ${id}`, ...(power ? [power] : [])]),
    ...WAYPOINTS.map(({ id }) => `waypoint ${id}`),
    ...Object.values(SKILL_CARDS).map(({ name, reaction }) => reaction ?? name),
    ...SPACE_ACTIONS.map((id) => `space ${id}`),
    ...characters,
    ...PASSIVE,
    'title keeper',
    'weaponReroll',
  ]);
}

/** What taking an option would reach, where the option alone tells. */
export function reachedByOption({ move, args, deck }, { prompt, players, seat }) {
  if (move === 'react') return args.use;
  if (move === 'use') return `${args.type} ${args.id}`;
  if (move === 'useSpace') return `space ${args.action}`;
  if (move === 'playCard') return SKILL_CARDS[args.card].name;
  if (move === 'replaceCrisis') return 'unconventionalLeader';
  if (move === 'takeCard') return `${deck.slice(0, -1)} ${args.card}`;
  if (move === 'reveal' && players[seat].space !== 'brig')
    return `reveal ${players[seat].character}`;
  return prompt.kind === 'crisis' ? `${prompt.card} ${args.option}` : undefined;
}

function reachedByEvent(event, before, { players, record, outcome }) {
  const player = players[event.seat];
  switch (event.type) {
    case 'ended':
      return [
        event.reason,
        event.winners.some((seat) => outcome.loyalties[seat].loyalty === 'cultist') &&
          "cultist's win",
      ];
    case 'checkEnded': {
      const check = record.findLast(({ type }) => type === 'check');
      return check && `${check.source.id} ${check.outcome}`;
    }
    case 'crisisChosen':
      return event.option === null ? 'unconventionalLeader' : `${event.card} ${event.option}`;
    case 'used':
      return `${event.source.type} ${event.source.id}`;
    case 'reacted':
      return event.reaction.use;
    case 'played':
      return SKILL_CARDS[event.card].name;
    case 'revealed':
      return player.space !== 'brig' && `reveal ${player.character}`;
    case 'spellCast':
      return `spell ${event.card}`;
    case 'waypointPlaced':
      return `waypoint ${event.card}`;
    case 'treacheryAdded':
      return before.type === 'contributed' ? 'taintedHand' : 'taintedChaos';
    case 'keptCardLost':
      return { 'flesh-ward': 'ward', M62: before?.resource === 'sanity' && 'pacifist' }[event.card];
    default:
      return false;
  }
}

/** What the events of one move reached. */
export function reachedBy(events, state, view) {
  const attacker = state.players[view.roll?.reason.attacker];
  const basic = view.roll?.scope.source.id === 'action';
  return [
    events.map((event, n) => reachedByEvent(event, events[n - 1], state)),
    view.looking?.deck === 'mythos' && state.step === 'mythos' && 'predictiveAnalytics',
    basic && attacker?.items.includes('kitchen-knife') && view.roll.modifier > 0 && 'sharp',
  ]
    .flat(2)
    .filter(Boolean);
}
