/** Copies what a step may change. Field by field: a spread of so many is several times slower. A field that is left out does not compile. */
import { copyCore } from '../../../engine/state';
import type { Player, State, UnfathomableUnions } from './state';

type Whole<Part, Optional extends keyof Part> = Required<Omit<Part, Optional>> &
  Pick<Part, Optional>;

function copyPlayer(player: Player): Player {
  const copy: Whole<Player, 'moreFeats'> = {
    seat: player.seat,
    character: player.character,
    space: player.space,
    hand: player.hand.slice(),
    mayHold: { ...player.mayHold },
    loyalty: player.loyalty,
    passing: player.passing,
    revealed: player.revealed,
    feat: player.feat,
    items: player.items.slice(),
    improvement: player.improvement,
    mythos: player.mythos.slice(),
    spells: player.spells.slice(),
  };
  if (player.moreFeats) copy.moreFeats = player.moreFeats;
  return copy;
}

function copyPiles(piles: State['skillDecks']): State['skillDecks'] {
  const copy: State['skillDecks'] = {
    influence: piles.influence.slice(),
    lore: piles.lore.slice(),
    observation: piles.observation.slice(),
    strength: piles.strength.slice(),
    will: piles.will.slice(),
    treachery: piles.treachery.slice(),
  };
  if (piles.boon) copy.boon = piles.boon.slice();
  return copy;
}

export function copyState(state: State): State {
  const { decks, inPlay } = state;
  const core = copyCore<UnfathomableUnions>(state);
  const copy: Whole<State, 'expansions' | 'fleeingLiesLast'> = {
    game: state.game,
    settings: state.settings,
    step: state.step,
    turn: state.turn,
    current: state.current,
    players: state.players.map(copyPlayer),
    titles: { ...state.titles },
    used: state.used,
    barricaded: state.barricaded,
    dials: { ...state.dials },
    tracks: { ...state.tracks },
    waypoints: state.waypoints,
    awakened: state.awakened,
    deepOnes: { ...state.deepOnes },
    monarchs: { ...state.monarchs },
    passengers: { ...state.passengers },
    damage: state.damage,
    skillDecks: copyPiles(state.skillDecks),
    skillDiscards: copyPiles(state.skillDiscards),
    chaos: state.chaos.slice(),
    chaosMayHold: { ...state.chaosMayHold },
    decks: {
      mythos: decks.mythos.slice(),
      items: decks.items.slice(),
      spells: decks.spells.slice(),
      waypoints: decks.waypoints.slice(),
    },
    mythosDiscards: state.mythosDiscards.slice(),
    damageDeck: state.damageDeck.slice(),
    loyaltyDeck: state.loyaltyDeck,
    passengerFaces: state.passengerFaces,
    burned: state.burned,
    gone: state.gone,
    inPlay: {
      skills: inPlay.skills.slice(),
      mythos: inPlay.mythos.slice(),
      damage: inPlay.damage.slice(),
    },
    pile: state.pile.slice(),
    looking: state.looking,
    pending: state.pending,
    nextRolls: state.nextRolls,
    checks: state.checks,
    record: state.record,
    wasted: state.wasted ?? [],
    contributions: state.contributions,
    gifts: state.gifts,
    insights: state.insights,
    format: core.format,
    revision: core.revision,
    cardSet: core.cardSet,
    seats: core.seats,
    stack: core.stack,
    chance: core.chance,
    asked: core.asked,
    waiting: core.waiting,
    sealed: core.sealed,
    events: core.events,
    reversible: core.reversible,
    checkpoint: core.checkpoint,
    outcome: core.outcome,
  };
  if (state.expansions) copy.expansions = state.expansions;
  if (state.fleeingLiesLast) copy.fleeingLiesLast = true;
  return copy;
}
