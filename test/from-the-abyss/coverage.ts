/** All of the expansion that a long run must reach, and a crew that looks for it. */
import { randomInt } from '../../src/engine/chance';
import { createUnfathomableRules } from 'bgio-fathom/unfathomable';
import { ALLIES, fromTheAbyss, HORRORS, PRELUDES } from 'bgio-fathom/unfathomable/from-the-abyss';
import { abilitiesOf, crisisOutcomes, ENDINGS, reachedBy } from '../unfathomable/coverage';
import { steer, tableFor } from '../unfathomable/steer';

export const rules = createUnfathomableRules({ expansions: [fromTheAbyss] });

export function everything() {
  const { cards, characters, skillCards } = fromTheAbyss;
  return new Set([
    ...ENDINGS,
    ...cards.mythos.flatMap(crisisOutcomes),
    ...cards.mythos.flatMap(({ id, kept, personal }) =>
      personal ? `drawn ${id}` : (kept?.power ?? []),
    ),
    ...cards.items.flatMap((item) => abilitiesOf('item', item.id, item)),
    ...cards.spells.flatMap(({ id, power }) => [`spell ${id}`, ...(power ? [power] : [])]),
    ...cards.waypoints.map(({ id }) => `waypoint ${id}`),
    ...skillCards.map(
      ({ id, name, action, reaction }) => reaction ?? (action ? name : `skillCard ${id}`),
    ),
    ...characters.flatMap(({ id, ability, feat }) => [
      ...abilitiesOf('ability', id, ability),
      ...abilitiesOf('feat', id, feat),
      `reveal ${id}`,
    ]),
    ...Object.keys(ALLIES).map((id) => `ally ${id}`),
    ...HORRORS.flatMap((id) => [`activated ${id}`, `repelled ${id}`, `left ${id}`]),
    ...[...HORRORS, 'ominous-visions'].map((id) => `horror ${id}`),
    ...PRELUDES.map(({ id }) => `prelude ${id}`),
    'damage structural-minor',
    'damage false-alarm',
    'fled',
    'rescue from the water',
  ]);
}

const WHISPERING = { M147: 'whispers' };

function reachedByEvent(event, next, { players, stack }) {
  const player = players[event.seat];
  switch (event.type) {
    case 'mythosDrawn':
      return `drawn ${event.card}`;
    case 'horrorActivated':
      return `activated ${event.horror}`;
    case 'horrorRepelled':
      return `repelled ${event.horror}`;
    case 'horrorMoved':
      return event.to === null && `left ${event.horror}`;
    case 'horrorCardDrawn':
      return `horror ${event.card}`;
    case 'preludeDrawn':
      return `prelude ${event.prelude}`;
    case 'damageDrawn':
      return `damage ${event.card}`;
    case 'allyLeft':
      return event.how;
    case 'allyHeld':
      return player.character === 'guillaume' && 'lostSouls';
    case 'used':
      return event.source.type === 'ally' && player.character === 'avery' && 'freeAllies';
    case 'passengersRescued':
      return event.space.startsWith('water') && 'rescue from the water';
    case 'cardTaken':
      return (
        player.character === 'antar' &&
        stack.some(({ type }) => type === 'check') &&
        'gatherEvidence'
      );
    case 'itemStayed':
      return 'cursed';
    case 'cardKept':
      return event.card === 'M146' && 'rumors';
    case 'rolled':
      return WHISPERING[event.cause.id];
    case 'moved':
      return (
        next?.type === 'discarded' && players[next.seat].mythos.includes('M148') && 'propriety'
      );
    case 'drew':
      return [
        event.skills.includes('boon') && player.spells.includes('blessing') && 'blessing',
        event.skills.length > 6 && player.items.includes('valise') && 'twoImprovements',
      ];
    case 'checkRevealed':
      return event.cards.filter((id) => id === 'B0' || id === 'T0').map((id) => `skillCard ${id}`);
    case 'discarded':
      return (
        next?.type === 'repaired' &&
        event.cards.filter((id) => /B[34]/.test(id)).map((id) => `skillCard ${id}`)
      );
    default:
      return false;
  }
}

export function noteReached(missing, events, state) {
  const own = events.map((event, n) => reachedByEvent(event, events[n + 1], state));
  const top = state.stack.at(-1);
  const offended = top?.scope?.source.id === 'M148' && top.type === 'discard' && 'propriety';
  for (const name of [
    ...own.flat(),
    offended,
    ...reachedBy(events, state, rules.view(state, null)),
  ])
    missing.delete(name);
}

/** As the base game's crew, but it also uses allies, fights horrors and tries each new thing. */
export function steerAbyss(view, game, missing) {
  const { options } = view.prompt;
  const lacked = options.find(({ move, args }) => {
    if (move === 'attack') return missing.has(`repelled ${args.target}`);
    if (move === 'rescueFromWater') return true;
    if (args.id === 'valise') return missing.has('twoImprovements');
    if (args.id === 'baseball-bat' || args.card === 'baseball-bat') return missing.has('lastSwing');
    return args.ally && (missing.has(`ally ${args.ally}`) || randomInt(game.chance, 4) === 0);
  });
  return lacked ?? steer(view, game, missing);
}

/** The base game's run of tables, with preludes in place of the learning game. */
export function abyssTableFor(number) {
  const {
    table: { setup, ...table },
    steered,
  } = tableFor(number);
  const preludes = setup ? { day: 2, twilight: 3, night: 1 } : number % 3 === 0;
  return { table: { ...table, preludes }, steered };
}
