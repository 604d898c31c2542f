/** Unfathomable's part of a view, built from named fields. */
import type { Seat } from '../../../engine/contract';
import { seatIndex } from '../../../engine/state';
import { findFrame } from '../../../engine/steps';
import { CHARACTERS } from '../cards/characters';
import { cardSetOf } from '../rules/card-set';
import { knownTo } from './knowledge';
import { distanceOf, faceDownLoyalty, loyaltyOf } from '../rules/turn/ending';
import { resultOf } from '../rules/checks/dice';
import { skillSetOf } from '../rules/effects/hands';
import { perSpace } from '../rules/turn/setup';
import { totalOf } from '../rules/checks/skill-check';
import { noSkills, type Player, type State } from '../rules/state';
import { phaseOf } from '../rules/turn/turn';
import type { PlayerView, TableView } from '../types/view';

function playerView(state: State, player: Player): PlayerView {
  return {
    seat: player.seat,
    character: player.character,
    space: player.space,
    skillSet: skillSetOf(state, player),
    handSize: player.hand.length,
    mayHold: player.mayHold,
    loyaltyCount: faceDownLoyalty(player).length,
    revealed: player.revealed,
    feat: player.feat,
    items: player.items,
    improvement: player.improvement,
    mythos: player.mythos,
    spells: player.spells,
    ...(player.moreFeats && { moreFeats: player.moreFeats }),
  };
}

/** U27: nobody is aboard until every character is chosen. */
function playersAshore(state: State): PlayerView[] {
  const chosen = findFrame(state, 'chooseCharacter')?.chosen ?? [];
  return state.seats.map((seat, n) => {
    const character = chosen[n] ?? null;
    return {
      seat,
      character,
      space: null,
      skillSet: character ? [...CHARACTERS[character].skills] : [],
      handSize: 0,
      mayHold: noSkills(cardSetOf(state).skillTypes),
      loyaltyCount: 0,
      revealed: null,
      feat: true,
      items: [],
      improvement: null,
      mythos: [],
      spells: [],
    };
  });
}

function checkView(state: State): TableView['check'] {
  const check = findFrame(state, 'check');
  if (!check) return null;
  return {
    number: check.number,
    scope: check.scope,
    target: check.target,
    supporting: check.supporting,
    pass: check.pass,
    partial: check.partial,
    fail: check.fail,
    faceUp: check.faceUp,
    noChaos: check.noChaos,
    chaos: check.chaos,
    treachery: check.treachery,
    added: check.added,
    open: check.open,
    cards: check.cards,
    modifier: check.modifier,
    total: check.cards ? totalOf(check) : null,
    outcome: check.outcome,
  };
}

function rollView(state: State): TableView['roll'] {
  const roll = findFrame(state, 'rolling');
  if (!roll) return null;
  const { scope, reason, modifier, face } = roll;
  return { scope, reason, modifier, face, result: resultOf(roll) };
}

function deckSizes(state: State): TableView['decks'] {
  const { skillDecks, decks } = state;
  return {
    influence: skillDecks.influence.length,
    lore: skillDecks.lore.length,
    observation: skillDecks.observation.length,
    strength: skillDecks.strength.length,
    will: skillDecks.will.length,
    treachery: skillDecks.treachery.length,
    mythos: decks.mythos.length,
    items: decks.items.length,
    spells: decks.spells.length,
    waypoints: decks.waypoints.length,
    chaos: state.chaos.length,
    damage: state.damageDeck.length,
    loyalty: state.loyaltyDeck.length,
    ...(skillDecks.boon && { boon: skillDecks.boon.length }),
  };
}

function topDiscards({ skillDiscards, mythosDiscards }: State): TableView['discards'] {
  return {
    influence: skillDiscards.influence.at(-1) ?? null,
    lore: skillDiscards.lore.at(-1) ?? null,
    observation: skillDiscards.observation.at(-1) ?? null,
    strength: skillDiscards.strength.at(-1) ?? null,
    will: skillDiscards.will.at(-1) ?? null,
    treachery: skillDiscards.treachery.at(-1) ?? null,
    mythos: mythosDiscards.at(-1) ?? null,
    ...(skillDiscards.boon && { boon: skillDiscards.boon.at(-1) ?? null }),
  };
}

export function tableView(state: State, seat: Seat | null): TableView {
  const { deepOnes, passengers, damage, players, looking } = state;
  const you = seat === null ? undefined : players[seatIndex(seat)];
  const actions = findFrame(state, 'actions');
  const view: TableView = {
    settings: state.settings,
    phase: phaseOf(state),
    turn: state.turn,
    current: state.current,
    acting: actions ? { seat: actions.seat, left: actions.left } : null,
    dials: state.dials,
    tracks: state.tracks,
    waypoints: state.waypoints,
    distance: distanceOf(state),
    awakened: state.awakened,
    spaces: perSpace((space) => ({
      deepOnes: deepOnes[space],
      passengers: passengers[space],
      damage: damage[space],
    })),
    monarchs: state.monarchs,
    deepOnesInDeep: deepOnes.deep,
    supply: { deepOnes: deepOnes.supply, passengers: passengers.supply },
    barricaded: state.barricaded,
    used: state.used,
    titles: state.titles,
    players:
      players.length > 0 ? players.map((each) => playerView(state, each)) : playersAshore(state),
    decks: deckSizes(state),
    discards: topDiscards(state),
    hand: you?.hand ?? [],
    loyaltyCards: you ? faceDownLoyalty(you) : [],
    loyalty: you ? loyaltyOf(you) : seat === null ? null : 'human',
    mythos: findFrame(state, 'mythos')?.card ?? null,
    check: checkView(state),
    roll: rollView(state),
    defeat: findFrame(state, 'defeat')?.defeat ?? null,
    window: findFrame(state, 'round')?.window ?? null,
    looking: looking && {
      seat: looking.seat,
      deck: looking.deck,
      count: looking.cards.length,
      cards: looking.seat === seat ? looking.cards : null,
    },
    record: state.record,
    wasted: state.wasted ?? [],
    known: seat === null ? [] : knownTo(state, seat),
    contributions: state.outcome ? state.contributions : null,
  };
  for (const each of cardSetOf(state).expansions)
    view.expansions = { ...view.expansions, ...each.view(state, seat) };
  return view;
}
