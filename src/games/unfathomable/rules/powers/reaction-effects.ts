/** What each reaction does, once it is played. */
import { must } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { frameOf, unwindTo } from '../../../../engine/steps';
import { CHARACTERS } from '../../cards/characters';
import type { SkillCardId } from '../../cards/components';
import { SKILL_CARDS } from '../../cards/skill-cards';
import type { Reaction } from '../../types/moves';
import type { Scope } from '../../types/in-progress';
import { threaten } from '../monsters/defeat';
import { turnDial } from '../turn/dials';
import { showFace, THROW } from '../checks/dice';
import { takeFromHand, takeSkillCard, toDiscardPiles, valueOf } from '../effects/hands';
import { loseItem } from '../effects/items';
import { discardKept } from '../effects/kept-cards';
import { rescuePassengers } from '../ship/passengers';
import { totalOf } from '../checks/skill-check';
import type { Player, State } from '../state';
import { DONE, resolving, type Step, type Steps } from '../step-types';

export const LUCK_BONUS = 2;

/** These close their window at once; the answers after them are neither spent nor shown. */
const CLOSING: readonly Reaction['use'][] = [
  'uncannyFortune',
  'selfSacrifice',
  'perfectNumber',
  'combatTraining',
  'fortunateSon',
  'weaponReroll',
  'shrugItOff',
  'saveYourself',
  'healingWords',
  'medicalIntervention',
  'savePassenger',
  'barricade',
  'juryRigger',
  'repeatLore',
];

export const closesWindow = ({ use }: Reaction): boolean => CLOSING.includes(use);

/** Takes a frame off the stack with all that is above it, so that it never resolves. */
function cancel<Type extends Step['type']>(
  state: State,
  type: Type,
): Extract<Step, { type: Type }> {
  const frame = unwindTo(state, type);
  state.stack.pop();
  return frame;
}

function changeTotal(state: State, { seat }: Player, amount: number): Steps {
  const check = frameOf(state, 'check');
  check.modifier += amount;
  check.changes.push({ seat, amount });
  emit(state, { type: 'totalChanged', total: totalOf(check), card: null });
  return DONE;
}

function addLateCard(state: State, from: Player | null, card: SkillCardId): void {
  const check = frameOf(state, 'check');
  must(check.cards, 'the shown cards of a check').push(card);
  check.open.push({ seat: from?.seat ?? null, card });
  state.inPlay.skills.push(card);
  emit(state, { type: 'totalChanged', total: totalOf(check), card });
}

function reroll(state: State): Steps {
  frameOf(state, 'rolling').face = null;
  return THROW;
}

function prevent(state: State): Steps {
  emit(state, { type: 'defeatPrevented', defeat: cancel(state, 'defeat').defeat });
  return DONE;
}

/** Pays with the card or the feat, if the reaction takes one. */
function spend(state: State, player: Player, reaction: Reaction): void {
  if (CHARACTERS[player.character].feat.power === reaction.use) player.feat = false;
  if (!('card' in reaction)) return;
  takeFromHand(state, player, [reaction.card], 'up');
  if (reaction.use !== 'experienced') toDiscardPiles(state, [reaction.card]);
}

type Using<Use extends Reaction['use']> = Extract<Reaction, { use: Use }>;

function selfSacrifice(
  state: State,
  { seat, character }: Player,
  { outcome }: Using<'selfSacrifice'>,
): Steps {
  const check = unwindTo(state, 'check');
  check.outcome = outcome;
  check.namedBy = seat;
  // With no cards, the total counts as exactly the target.
  check.modifier = check.target;
  const talent = CHARACTERS[character].feat.power === 'selfSacrifice' ? 'feat' : 'ability';
  const cause = { type: talent, id: character } as const;
  return [threaten({ victim: 'character', seat }, { cause }), { type: 'checkResult' }];
}

function revelation(state: State, player: Player, { id, skill }: Using<'revelation'>): Steps {
  discardKept(state, player, 'spells', id);
  const card = must(takeSkillCard(state, skill), 'the card that a revelation adds');
  addLateCard(state, null, card);
  const scope: Scope = { you: player.seat, source: { type: 'spell', id } };
  return [
    {
      scope,
      type: 'roll',
      upTo: valueOf(card),
      low: [{ type: 'lose', resource: 'sanity', amount: 1 }],
    },
  ];
}

function savePassenger(state: State, player: Player, { id, pay }: Using<'savePassenger'>): Steps {
  const { defeat } = cancel(state, 'defeat');
  if (pay === 'food') turnDial(state, 'food', -1);
  const steps = pay === 'item' ? loseItem(state, player, id) : DONE;
  if (defeat.victim === 'passenger' && defeat.place !== 'supply') {
    rescuePassengers(state, player.seat, defeat.place, 1);
  }
  return steps;
}

function resolve(state: State, player: Player, reaction: Reaction): Steps {
  const you = player.seat;
  switch (reaction.use) {
    case 'uncannyFortune':
      // The card's frame still discards it, before the next is drawn.
      return [cancel(state, 'mythos'), { type: 'drawMythos' }];
    case 'nothingToHide':
      frameOf(state, 'check').faceUp = true;
      return DONE;
    case 'preparation':
      frameOf(state, 'check').noChaos = true;
      return DONE;
    case 'forcedLearning':
      frameOf(state, 'check').supporting.push(reaction.skill);
      return DONE;
    case 'selfSacrifice':
      return selfSacrifice(state, player, reaction);
    case 'determination':
    case 'wellEquipped':
      return changeTotal(state, player, reaction.amount);
    case 'luck':
      frameOf(state, 'check').spent.push(reaction.id);
      frameOf(state, 'check').luck += 1;
      return changeTotal(state, player, LUCK_BONUS);
    case 'experienced':
      frameOf(state, 'check').spent.push('ability:experienced');
      addLateCard(state, player, reaction.card);
      return DONE;
    case 'revelation':
      return revelation(state, player, reaction);
    case 'keenInsight':
      frameOf(state, 'rolling').modifier += reaction.amount;
      return DONE;
    case 'addObservation':
      frameOf(state, 'rolling').spent.push(reaction.id);
      frameOf(state, 'rolling').modifier += valueOf(reaction.card);
      return DONE;
    case 'perfectNumber':
      showFace(state, unwindTo(state, 'rolling'), reaction.face);
      return DONE;
    case 'weaponReroll':
      frameOf(state, 'rolling').reroll = false;
      return reroll(state);
    case 'combatTraining':
    case 'fortunateSon':
      return reroll(state);
    case 'shrugItOff':
    case 'healingWords':
    case 'medicalIntervention':
      return prevent(state);
    case 'saveYourself':
      return [...loseItem(state, player, reaction.id), ...prevent(state)];
    case 'savePassenger':
      return savePassenger(state, player, reaction);
    case 'barricade':
      discardKept(state, player, 'mythos', reaction.id);
      state.barricaded = true;
      return DONE;
    case 'juryRigger':
      return resolving([{ type: 'damage' }, { type: 'advance', track: 'travel', steps: 1 }], {
        you,
        source: { type: 'ability', id: player.character },
      });
    case 'repeatLore': {
      const { card: id } = frameOf(state, 'cardInPlay');
      return resolving(SKILL_CARDS[id].action?.effects, { you, source: { type: 'skillCard', id } });
    }
  }
}

export function react(state: State, player: Player, reaction: Reaction): Steps {
  emit(state, { type: 'reacted', seat: player.seat, reaction });
  spend(state, player, reaction);
  return resolve(state, player, reaction);
}
