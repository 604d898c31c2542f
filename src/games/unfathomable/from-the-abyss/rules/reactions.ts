/** The reactions of W1, W7, W20, W22 and W23, and what their windows are about. */
import { findLast, isOneOf, repeat } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { frameOf } from '../../../../engine/steps';
import { SKILLS, type CharacterId, type SkillCardId } from '../../cards/components';
import type { Effect, Effects } from '../../cards/effects';
import { SKILL_CARDS } from '../../cards/skill-cards';
import { itemCard } from '../../rules/card-set';
import { rollFor } from '../../rules/checks/dice';
import { typeOf, valueOf } from '../../rules/effects/hands';
import { discardKept } from '../../rules/effects/kept-cards';
import { moveCharacter } from '../../rules/monsters/figures';
import { DEFEAT_REACTIONS } from '../../rules/powers/defeat-reactions';
import { OCCASIONS } from '../../rules/powers/occasions';
import { hasPower, isUsed, itemsWith, markUsed, spellsWith } from '../../rules/powers/powers';
import { cancel, type ReactionRules } from '../../rules/powers/reaction-rule';
import { playerAt, type Player, type State } from '../../rules/state';
import { DONE, resolving, type Steps } from '../../rules/step-types';
import { turnDial } from '../../rules/turn/dials';
import type { Occasion, Scope } from '../../types/in-progress';
import type { AbyssWindow } from '../types/play';
import { isShunned } from './allies';
import { guestsOf } from './crew';
import { isOpenSpace } from './part';
import { drawing } from './records';
import { withAlly } from './sea';

const SEASONED_DRAWS = 2;
const MOST_NOTED = 4;
const PRICE_OF_TIME: Effect = {
  type: 'roll',
  upTo: 5,
  low: [{ type: 'lose', resource: 'sanity', amount: 1 }],
};

export const canSeason = (state: State, player: Player): boolean =>
  hasPower(player, 'seasoned') && !isUsed(state, { type: 'ability', id: player.character });

const featScope = ({ seat }: Player, id: CharacterId): Scope => ({
  you: seat,
  source: { type: 'feat', id },
});

function isActivation(state: State): boolean {
  const { icon } = frameOf(state, 'icon');
  return icon !== 'track' && icon !== 'horrorTrack';
}

/** A74. */
function cancelIcon(state: State): void {
  emit(state, { type: 'iconCancelled', icon: cancel(state, 'icon').icon });
}

/** The spell is spent, and its price is rolled for after `first`. */
function spendSpell(state: State, player: Player, id: string, first: Effects = []): Steps {
  discardKept(state, player, 'spells', id);
  return resolving([...first, PRICE_OF_TIME], { you: player.seat, source: { type: 'spell', id } });
}

const lendsAction = (card: SkillCardId): boolean =>
  SKILL_CARDS[card].action?.effects[0]?.type === 'pickCharacter';

/** Whether the card in play is in the window where Seasoned goes with it. */
function isSeasoning(state: State, card: SkillCardId): boolean {
  const frame = findLast(state.stack, ({ type }) => type === 'cardInPlay' || type === 'actions');
  return frame?.type === (lendsAction(card) ? 'actions' : 'cardInPlay');
}

export const ABYSS_REACTIONS: ReactionRules<
  | 'beckAndCall'
  | 'revelationFeat'
  | 'instinct'
  | 'feast'
  | 'alarm'
  | 'temporalBarrier'
  | 'temporalDiscovery'
  | 'seasoned'
  | 'notebook'
  | 'savePassenger'
> = {
  beckAndCall: {
    windows: ['turnStart'],
    closes: true,
    offer(state, player, _holds, can) {
      if (state.current !== player.seat || !hasPower(player, 'beckAndCall')) return;
      for (const other of state.players)
        if (other !== player && isOpenSpace(other.space))
          can.push({ use: 'beckAndCall', seat: other.seat });
    },
    resolve(state, player, { seat }) {
      moveCharacter(state, player, playerAt(state, seat).space);
      const skills = player.items.flatMap((id) => itemCard(state, id).improves ?? []);
      return skills.length > 0 ? [drawing(featScope(player, 'raul'), skills)] : DONE;
    },
  },

  revelationFeat: {
    windows: ['checkTotalled'],
    closes: false,
    offer(_state, player, _holds, can) {
      if (player.hand.length > 0 && hasPower(player, 'revelationFeat'))
        can.push({ use: 'revelationFeat' });
    },
    resolve: (_state, player) => [{ type: 'addFaceUp', scope: featScope(player, 'antar') }],
  },

  instinct: {
    windows: ['checkTotalled'],
    closes: false,
    keepsFeat: true,
    offer(state, player, _holds, can) {
      if (hasPower(player, 'instinct') && !frameOf(state, 'check').spent.includes('feat:instinct'))
        can.push({ use: 'instinct' });
    },
    resolve(state, player) {
      frameOf(state, 'check').spent.push('feat:instinct');
      return rollFor(featScope(player, 'mui-choo'), { for: 'instinct' });
    },
  },

  feast: {
    windows: ['beforeIcon'],
    closes: false,
    offer(state, player, _holds, can) {
      if (hasPower(player, 'feast') && guestsOf(state).length > 0) can.push({ use: 'feast' });
    },
    resolve: (_state, player) =>
      resolving(
        [{ type: 'lose', resource: 'food', amount: 1 }, { type: 'gatherInGalley' }],
        featScope(player, 'ida'),
      ),
  },

  alarm: {
    windows: ['beforeIcon'],
    closes: true,
    offer(state, player, _holds, can) {
      if (hasPower(player, 'alarm') && isActivation(state)) can.push({ use: 'alarm' });
    },
    resolve(state) {
      turnDial(state, 'sanity', -1);
      cancelIcon(state);
      return DONE;
    },
  },

  temporalBarrier: {
    windows: ['beforeIcon'],
    closes: true,
    offer(state, player, _holds, can) {
      for (const id of spellsWith(state, player, 'temporalBarrier').slice(0, 1))
        if (isActivation(state)) can.push({ use: 'temporalBarrier', id });
    },
    resolve(state, player, { id }) {
      cancelIcon(state);
      return spendSpell(state, player, id);
    },
  },

  temporalDiscovery: {
    windows: ['afterAdvance'],
    closes: true,
    offer(state, player, _holds, can) {
      for (const id of spellsWith(state, player, 'temporalDiscovery').slice(0, 1))
        can.push({ use: 'temporalDiscovery', id });
    },
    resolve: (state, player, { id }) =>
      spendSpell(state, player, id, [
        { type: 'advance', track: frameOf(state, 'trackAdvanced').track, steps: 1 },
      ]),
  },

  seasoned: {
    windows: ['beforeLending', 'afterSkillCard'],
    closes: false,
    offer(state, player, _holds, can) {
      const { seat, card } = frameOf(state, 'cardInPlay');
      if (seat !== player.seat || !canSeason(state, player)) return;
      if (isOneOf(SKILLS, typeOf(card)) && isSeasoning(state, card)) can.push({ use: 'seasoned' });
    },
    resolve(state, { seat, character: id }) {
      const source = { type: 'ability', id } as const;
      markUsed(state, source);
      return [
        drawing(
          { you: seat, source },
          repeat(typeOf(frameOf(state, 'cardInPlay').card), SEASONED_DRAWS),
        ),
      ];
    },
  },

  notebook: {
    windows: ['afterSkillCard'],
    closes: false,
    offer(state, player, _holds, can) {
      for (const id of itemsWith(state, player, 'notebook')) {
        const { seat, card, returns } = frameOf(state, 'cardInPlay');
        const fits = valueOf(card) <= MOST_NOTED && typeOf(card) !== 'treachery';
        if (seat === player.seat && fits && !returns && !isUsed(state, { type: 'item', id }))
          can.push({ use: 'notebook', id });
      }
    },
    resolve(state, _, { id }) {
      markUsed(state, { type: 'item', id });
      frameOf(state, 'cardInPlay').returns = true;
      return DONE;
    },
  },

  /** A22: each use of the Travel Pharmacy is a rescue. */
  savePassenger: {
    ...DEFEAT_REACTIONS.savePassenger,
    offer(state, player, holds, can) {
      if (!isShunned(state, player))
        DEFEAT_REACTIONS.savePassenger.offer(state, player, holds, can);
    },
    resolve: (state, player, reaction) =>
      withAlly(state, player, () =>
        DEFEAT_REACTIONS.savePassenger.resolve(state, player, reaction),
      ),
  },
};

export const ABYSS_OCCASIONS: Record<AbyssWindow, (state: State) => Occasion> = {
  turnStart: (state) => ({ about: state.current }),
  afterSetRoll: OCCASIONS.afterRoll,
  beforeIcon(state) {
    const { icon, scope } = frameOf(state, 'icon');
    return { icon, cause: scope.source };
  },
  afterAdvance: (state) => ({ track: frameOf(state, 'trackAdvanced').track }),
  beforeLending: OCCASIONS.afterLoreCard,
  afterSkillCard: OCCASIONS.afterLoreCard,
};
