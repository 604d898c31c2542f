/** A full state from a view: the table as it is seen, and a new deal of all that is hidden. */
import { klona } from 'klona/json';
import { shuffle } from '../../../../engine/chance';
import { without } from '../../../../engine/lists';
import type { CoreFields } from '../../../../engine/state';
import { ROOMS } from '../../cards/board';
import { PASSENGER_FACES } from '../../cards/components';
import { amended, cardSetOf, type CardSet } from '../../rules/card-set';
import { damageCardsOf, putFleeingLast } from '../../rules/ship/damage-deck';
import { perSkill, type Player, type State, type UnfathomableUnions } from '../../rules/state';
import { FACES, newPlayer, perSpace } from '../../rules/turn/setup';
import type { PlayerView, UnfathomableView } from '../../types/view';
import type { UnfathomableResume } from '../knowledge';
import { dealLoyaltyCards } from './loyalty';
import { dealNamedDecks } from './named-decks';
import { recallContributions } from './past-checks';
import { dealSkillCards } from './skill-cards';

function playerFrom(set: CardSet, { seat, character, space, ...seen }: PlayerView): Player[] {
  if (character === null || space === null) return [];
  const player = newPlayer(set, seat, character);
  player.space = space;
  player.mayHold = { ...seen.mayHold };
  player.revealed = seen.revealed;
  player.feat = seen.feat;
  player.items = [...seen.items];
  player.improvement = seen.improvement;
  player.mythos = [...seen.mythos];
  player.spells = [...seen.spells];
  if (seen.moreFeats) player.moreFeats = seen.moreFeats;
  return [player];
}

/** All that is open is in place, and every hidden deck and hand is empty. */
function openState(
  view: UnfathomableView,
  resume: UnfathomableResume,
  core: CoreFields<UnfathomableUnions>,
): Required<Omit<State, 'expansions' | 'fleeingLiesLast'>> {
  const { spaces, supply } = view;
  const set = cardSetOf(core);
  return {
    game: 'unfathomable',
    settings: view.settings,
    step: resume.step,
    turn: view.turn,
    current: view.current,
    players: view.players.flatMap((player) => playerFrom(set, player)),
    titles: { ...view.titles },
    used: view.used,
    barricaded: view.barricaded,
    dials: { ...view.dials },
    tracks: { ...view.tracks },
    waypoints: view.waypoints,
    awakened: view.awakened,
    deepOnes: {
      deep: view.deepOnesInDeep,
      supply: supply.deepOnes,
      ...perSpace((space) => spaces[space].deepOnes),
    },
    monarchs: { ...view.monarchs },
    passengers: { supply: supply.passengers, ...perSpace((space) => spaces[space].passengers) },
    damage: perSpace((space) => spaces[space].damage),
    skillDecks: perSkill(() => [], set.skillTypes),
    skillDiscards: klona(resume.skillDiscards),
    chaos: [],
    chaosMayHold: { ...resume.chaosMayHold },
    decks: { mythos: [], items: [], spells: [], waypoints: [] },
    mythosDiscards: [...resume.mythosDiscards],
    damageDeck: [],
    loyaltyDeck: [],
    passengerFaces: [],
    burned: { mythos: [], items: [], spells: [], waypoints: [] },
    gone: resume.gone,
    inPlay: klona(resume.inPlay),
    pile: [],
    looking: null,
    pending: resume.pending,
    nextRolls: [],
    checks: resume.checks,
    record: view.record,
    wasted: view.wasted,
    contributions: [],
    gifts: view.known.filter((entry) => entry.type === 'gift'),
    insights: [],
    ...core,
  };
}

function dealDamageAndPassengers(state: State): void {
  const { chance, gone } = state;
  const drawn = [
    ...gone.damage,
    ...state.inPlay.damage,
    ...ROOMS.map((room) => state.damage[room]),
  ];
  state.damageDeck = shuffle(
    chance,
    damageCardsOf(state).filter((card) => !drawn.includes(card)),
  );
  const lost = gone.passengers.flatMap((id) => PASSENGER_FACES.filter((face) => face === id));
  state.passengerFaces = shuffle(chance, without(FACES, lost));
}

export function sampleFrom(
  view: UnfathomableView,
  resume: UnfathomableResume,
  core: CoreFields<UnfathomableUnions>,
): State {
  const state: State = openState(view, resume, core);
  dealDamageAndPassengers(state);
  for (const each of cardSetOf(state).expansions) each.sample(state, view);
  if (resume.fleeingLiesLast) putFleeingLast(state);
  dealNamedDecks(state, view, resume);
  dealLoyaltyCards(state, view, resume);
  recallContributions(state, view);
  amended(state, 'dealSkills', dealSkillCards, null)(state, view);
  return state;
}
