/** What a player may do with an action (U41-U48, U133-U137). */
import { must } from '../../../../engine/lists';
import { isRoom, OPEN_SPACES, type SpaceId } from '../../cards/board';
import type { Action } from '../../cards/cards';
import { CHARACTERS, KEEPER_ACTION } from '../../cards/characters';
import { REPAIR_COSTS, type SkillCardId } from '../../cards/components';
import { SKILL_CARDS } from '../../cards/skill-cards';
import { SPACE_ACTIONS, type SpaceActionId } from '../../cards/space-actions';
import type { ActionOption, Usable } from '../../types/moves';
import { itemCard, mythosCard } from '../card-set';
import { cardsOfType, payment } from '../effects/hands';
import { canTrade } from '../effects/items';
import { attackTargets, canRepair, canTake } from '../effects/targets';
import { isUsed, talentOf, workingItems } from '../powers/powers';
import { hasHuman, isOverrun } from '../ship/places';
import { inBrig, isHuman, type Player, type State } from '../state';

const ESCAPE_COST = 12;

const WALKS = /* @__PURE__ */ OPEN_SPACES.map((to) =>
  Object.freeze({ move: 'move', args: { to } } as const),
);
const RESCUE: ActionOption = { move: 'rescue', args: {} };
const TRADE: ActionOption = { move: 'trade', args: {} };
const DEFEAT_PASSENGER: ActionOption = { move: 'defeatPassenger', args: {} };
export const END_ACTIONS: ActionOption = { move: 'endActions', args: {} };

function actionsOf(space: SpaceId): readonly SpaceActionId[] {
  if (space === 'chapel') return ['chapel', 'chapel-retreat'];
  return isRoom(space) || space === 'brig' ? [space] : [];
}

/** U14, U15: the actions of the player's room. */
function addSpaceActions(state: State, { seat, space }: Player, can: ActionOption[]): void {
  const actions = actionsOf(space);
  if (actions.length === 0 || state.damage[space]) return;
  if (space !== 'brig' && isOverrun(state, space)) return;
  if (actions.some((id) => isUsed(state, { type: 'space', id }))) return;
  for (const id of actions) {
    if (canTake(state, SPACE_ACTIONS[id], { you: seat, source: { type: 'space', id } })) {
      can.push({ move: 'useSpace', args: { action: id } });
    }
  }
}

/** U98: a repair, if the hand can pay for it. */
function addRepair(state: State, player: Player, can: ActionOption[]): void {
  if (!canRepair(state, player)) return;
  const { skill, total } = REPAIR_COSTS[must(state.damage[player.space], 'a damage card')];
  const paid = payment(skill ? cardsOfType(player, skill) : player.hand, total);
  if (paid) can.push({ move: 'repair', ...paid });
}

function addHumanActions(state: State, player: Player, can: ActionOption[]): void {
  addSpaceActions(state, player, can);
  addRepair(state, player, can);
  if (state.passengers[player.space] > 0) can.push(RESCUE);
  if (canTrade(state, player)) can.push(TRADE);
}

/** U103, U133, U135: the actions that only a revealed traitor has. */
function addTraitorActions(state: State, player: Player, can: ActionOption[]): void {
  const { space, hand } = player;
  if (state.passengers[space] > 0 && !hasHuman(state, space)) can.push(DEFEAT_PASSENGER);
  const paid = inBrig(player) && payment(hand, ESCAPE_COST);
  if (paid) can.push({ move: 'escape', ...paid });
}

export function actionOf(state: State, usable: Usable): Action | undefined {
  switch (usable.type) {
    case 'ability':
    case 'feat':
      return CHARACTERS[usable.id][usable.type].action;
    case 'title':
      return KEEPER_ACTION;
    case 'item':
      return itemCard(state, usable.id).action;
    case 'mythos':
      return mythosCard(state, usable.id).kept?.action;
  }
}

/** U46: the actions on a sheet, a title and the cards in a play area. */
export function addAbilities(state: State, player: Player, can: ActionOption[]): void {
  const offer = (source: Usable): void => {
    const action = actionOf(state, source);
    if (action && canTake(state, action, { you: player.seat, source }))
      can.push({ move: 'use', args: source });
  };
  if (talentOf(player, 'ability')?.action) offer({ type: 'ability', id: player.character });
  if (talentOf(player, 'feat')?.action) offer({ type: 'feat', id: player.character });
  for (const id of player.moreFeats ?? [])
    if (talentOf(player, 'feat', id)) offer({ type: 'feat', id });
  if (state.titles.keeper === player.seat) offer({ type: 'title', id: 'keeper' });
  for (const id of workingItems(player)) offer({ type: 'item', id });
  for (const id of player.mythos) offer({ type: 'mythos', id });
}

/** U46, U136, U137: the actions of the skill cards in hand. */
function addSkillCards(state: State, player: Player, atStart: boolean, can: ActionOption[]): void {
  let last: SkillCardId | undefined;
  for (const card of player.hand) {
    if (card === last) continue;
    last = card;
    const { action, wholeStep, type } = SKILL_CARDS[card];
    if (!action || (wholeStep && !atStart) || (type === 'treachery' && isHuman(player))) continue;
    if (canTake(state, action, { you: player.seat, source: { type: 'skillCard', id: card } })) {
      can.push({ move: 'playCard', args: { card } });
    }
  }
}

/** `atStart` is W2: the player's own action step, before any action. */
export function actionOptions(state: State, player: Player, atStart: boolean): ActionOption[] {
  const can: ActionOption[] = attackTargets(state, player, 'here');
  if (isHuman(player)) addHumanActions(state, player, can);
  else addTraitorActions(state, player, can);
  addAbilities(state, player, can);
  addSkillCards(state, player, atStart, can);
  if (!inBrig(player)) {
    for (const walk of WALKS) if (walk.args.to !== player.space) can.push(walk);
  }
  can.push(END_ACTIONS);
  if (isHuman(player)) {
    for (const card of ['hybrid', 'cultist'] as const) {
      if (player.loyalty.includes(card)) can.push({ move: 'reveal', args: { card } });
    }
  }
  return can;
}
