/** From the Abyss, with what bots need to play it. */
import type { Phrase } from '../../../../text/phrase';
import type { AddedPrices, UnfathomableBotExpansion } from '../../bot/added';
import { credence } from '../../bot/hearsay';
import { bestOf } from '../../bot/picks';
import { perilIn, travelStep } from '../../bot/prices';
import type { Viewpoint } from '../../bot/viewpoint';
import { NERVE, WEIGHTS } from '../../bot/weights';
import { isDeck, isWater, RAIL, ROOMS, WATER } from '../../cards/board';
import { actionOf } from '../../rules/turn/action-options';
import type { Saying } from '../../talk/remarks';
import { addedName } from '../../text/added-words';
import { placeText } from '../../text/names';
import type { UnfathomableRawOption } from '../../types/moves';
import { isHorror } from '../cards/components';
import { overTheRail } from '../rules/actions';
import { allyUses } from '../rules/allies';
import { goalsOf } from '../rules/crew';
import { abyssOf, horrorsIn } from '../rules/part';
import { say } from '../text/messages';
import { fromTheAbyss } from '../index';
import { actionGain, rateOption } from './options';
import { banishedWorth, horrorIconWorth, piecesWorth, repelWorth, waterPeril } from './prices';
import { reactionGain, rollResultWorth } from './reactions';
import { abyssWorth } from './worth';

/** A character card is harsher than most mythos cards. This is in steps of travel, of which it brings one. */
const PERSONAL_CRISIS = -0.5;

function aimOf({ state }: Viewpoint, option: UnfathomableRawOption): Phrase | undefined {
  if (option.move === 'useAlly') return say('hint.ally');
  if (option.move === 'rescueFromWater') return say('hint.water');
  if (option.move === 'attack') return isHorror(option.args.target) ? say('hint.repel') : undefined;
  if (option.move !== 'move') return undefined;
  const { to } = option.args;
  const place = placeText(to);
  const [found] = horrorsIn(abyssOf(state), [to]);
  if (found) return say('hint.horror', { horror: addedName(found.horror), place });
  return isDeck(to) && state.passengers[RAIL[to].water] > 0
    ? say('hint.overboard', { place })
    : undefined;
}

function requestOf(viewpoint: Viewpoint, sign: number): Saying | undefined {
  const { state } = viewpoint;
  const adrift = WATER.filter((space) => state.passengers[space] > 0);
  if (adrift.length > 0)
    return { says: 'rescue', space: bestOf(adrift, (space) => sign * perilIn(viewpoint, space)) };
  const aboard = horrorsIn(abyssOf(state), ROOMS);
  if (aboard.length === 0) return undefined;
  const { horror } = bestOf(aboard, (each) => sign * repelWorth(viewpoint, each.horror));
  return { says: 'repel', horror };
}

const PRICES: AddedPrices = {
  // The voyage is harder, so for a close game a traitor takes fewer chances.
  nerve: { ...NERVE, cover: 0.15, sabotage: 0.7 },
  effect: abyssWorth,
  hit(viewpoint, target) {
    if (!isHorror(target)) return undefined;
    return (
      repelWorth(viewpoint, target) +
      WEIGHTS.asked * credence(viewpoint, (line) => line.says === 'repel' && line.horror === target)
    );
  },
  peril: (viewpoint, space) => (isWater(space) ? waterPeril(viewpoint, space) : undefined),
  rollResult: rollResultWorth,
  mythos: (viewpoint, { personal, horror }, worth) =>
    personal
      ? PERSONAL_CRISIS * travelStep(viewpoint)
      : worth + (horror ? horrorIconWorth(viewpoint) : 0),
  banishment: banishedWorth,
  pieces: piecesWorth,
  reaction: reactionGain,
  action: actionGain,
  option: rateOption,
  actions: ({ state, me }) => [...overTheRail(state, me), ...allyUses(state, me)],
  isFree: ({ state }, option) =>
    option.move === 'useAlly' || (option.move === 'use' && !!actionOf(state, option.args)?.free),
  goals: ({ state, me }, effect) =>
    effect.type === 'moveToward' ? goalsOf(state, me, effect.goal) : undefined,
  aim: aimOf,
  request: requestOf,
};

export const fromTheAbyssForBots: UnfathomableBotExpansion = { ...fromTheAbyss, bot: PRICES };
