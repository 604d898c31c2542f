/** What the expansion's reactions gain the seat over a pass, and what its rolls are worth. */
import { sumOf } from '../../../../engine/lists';
import { frameOf } from '../../../../engine/steps';
import { arrivalWorth } from '../../bot/actions';
import { overFaces } from '../../bot/dice';
import { activationWorth } from '../../bot/fights';
import { itemPrice, trackWorth } from '../../bot/plain-worth';
import { cardPrice, cardsWorth, dialWorth, future } from '../../bot/prices';
import { modifierWorth, rollWorth, swingWorth } from '../../bot/reactions';
import type { Viewpoint } from '../../bot/viewpoint';
import { WEIGHTS } from '../../bot/weights';
import { itemCard } from '../../rules/card-set';
import { improvementsOf } from '../../rules/effects/items';
import { playerAt } from '../../rules/state';
import type { Roll } from '../../types/in-progress';
import type { Reaction } from '../../types/moves';
import { isHorror } from '../cards/components';
import { arrivalOf } from '../rules/horrors';
import { freeHumans } from '../rules/records';
import { lateStake, shelterWorth } from './options';
import { horrorActivation, horrorIconWorth, horrorThreat } from './prices';

/** What a spell that stays in play is worth unspent. */
const KEPT_SPELL = 0.8;

function iconWorth(viewpoint: Viewpoint): number {
  const { icon } = frameOf(viewpoint.state, 'icon');
  if (icon === 'track' || icon === 'horrorTrack') return 0;
  if (icon === 'horror') return horrorIconWorth(viewpoint);
  return isHorror(icon) ? horrorActivation(viewpoint, icon) : activationWorth(viewpoint, icon);
}

export function reactionGain(viewpoint: Viewpoint, reaction: Reaction): number | undefined {
  const { state, me, side } = viewpoint;
  const feat = WEIGHTS.feat * future(viewpoint);
  const sanity = dialWorth(viewpoint, 'sanity', -1);
  const spell = (worth: number): number =>
    side * (worth + 0.6 * sanity) - KEPT_SPELL * future(viewpoint);
  switch (reaction.use) {
    case 'beckAndCall': {
      const walk =
        arrivalWorth(viewpoint, playerAt(state, reaction.seat).space, 2) -
        arrivalWorth(viewpoint, me.space, 2);
      return (
        walk +
        Math.abs(
          cardsWorth(
            viewpoint,
            me,
            improvementsOf(state, me).length + (me.space === 'sick-bay' ? 4 : 0),
          ),
        ) -
        feat
      );
    }
    case 'revelationFeat':
      return lateStake(viewpoint).gain - feat;
    case 'instinct':
      return overFaces(0, (result) => side * swingWorth(viewpoint, result)) - 0.6 * feat;
    case 'feast':
      return (
        side *
          (sumOf(freeHumans(state), (human) => Math.max(0, shelterWorth(viewpoint, human))) +
            dialWorth(viewpoint, 'food', -1)) -
        feat
      );
    case 'alarm':
      return side * (sanity - iconWorth(viewpoint)) - feat;
    case 'temporalBarrier':
      return spell(-iconWorth(viewpoint));
    case 'temporalDiscovery':
      return spell(trackWorth(viewpoint, frameOf(state, 'trackAdvanced').track, 1));
    case 'seasoned':
    case 'notebook':
      return 0.3;
    case 'eldritchInfluence':
      return (
        side * (rollWorth(viewpoint, { face: reaction.face }) - rollWorth(viewpoint)) -
        cardPrice(viewpoint, reaction.card) -
        WEIGHTS.reaction
      );
    case 'nudge':
      return side * modifierWorth(viewpoint, reaction.amount) - 0.15;
    case 'lastSwing':
      return (
        side * modifierWorth(viewpoint, 2) -
        itemPrice(itemCard(state, reaction.id)) * future(viewpoint)
      );
    case 'uncannyLuck':
      return (
        side * (rollWorth(viewpoint, { face: null }) - rollWorth(viewpoint) + 0.25 * sanity) - 0.15
      );
    default:
      return undefined;
  }
}

export function rollResultWorth(
  viewpoint: Viewpoint,
  { reason }: Roll,
  result: number,
): number | undefined {
  if (reason.for === 'instinct') return swingWorth(viewpoint, result);
  return reason.for === 'arrival'
    ? -horrorThreat(viewpoint, reason.horror, arrivalOf(reason.horror, result))
    : undefined;
}
