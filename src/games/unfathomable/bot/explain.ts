/** A decision in a sentence or two, for the seat that made it. */
import { must, sumOf } from '../../../engine/lists';
import { frameOf } from '../../../engine/steps';
import { player } from '../../../text/names';
import { inRow, type Phrase } from '../../../text/phrase';
import { isRoom } from '../cards/board';
import { placeText } from '../text/names';
import type { SkillCardId } from '../cards/components';
import { worthIn } from '../rules/checks/skill-check';
import { playerAt } from '../rules/state';
import type { UnfathomableRawOption } from '../types/moves';
import { addedPrice } from './added';
import { chanceOf, type Viewpoint } from './viewpoint';
import { say } from './messages';
import type { Verdict } from './policy';

function stakeText({ state, side, me }: Viewpoint, cards: readonly SkillCardId[]): Phrase {
  if (cards.length === 0) return say('check.none');
  const check = frameOf(state, 'check');
  const total = sumOf(cards, (card) => worthIn(check, card));
  if (total > 0 && side === -1 && !me.revealed && check.scope.source.type !== 'space')
    return say('check.goodwill');
  if (total > 0) return say('check.pass', { total, target: check.target });
  return say('check.fail', { total: Math.abs(total), hidden: side === -1 && !me.revealed });
}

/** What the seat makes of a player whom it has picked. */
function seatText(viewpoint: Viewpoint, option: UnfathomableRawOption): Phrase[] {
  if (option.move !== 'chooseSeat' || option.args.seat === viewpoint.me.seat) return [];
  const { seat } = option.args;
  const percent = Math.round(100 * chanceOf(viewpoint, playerAt(viewpoint.state, seat)));
  return [say('suspect', { player: player(seat), percent })];
}

/** What a move is good for, where that is plain to a player. */
function aimText(viewpoint: Viewpoint, option: UnfathomableRawOption): Phrase[] {
  const { state } = viewpoint;
  const added = addedPrice(viewpoint, (prices) => prices.aim(viewpoint, option));
  if (added) return [added];
  switch (option.move) {
    case 'move': {
      const { to } = option.args;
      const place = placeText(to);
      if (state.deepOnes[to] > 0)
        return [say('place.deepOnes', { place, count: state.deepOnes[to] })];
      if (state.damage[to]) return [say('place.damaged', { place })];
      if (state.passengers[to] > 0) return [say('place.passenger', { place })];
      return isRoom(to) ? [say('place.action', { place })] : [];
    }
    case 'rescue':
    case 'repair':
    case 'trade':
      return [say(option.move)];
    case 'attack':
      return option.args.target === 'deepOne' ? [say('attack')] : [];
    case 'chooseTrack':
      return [say(option.args.track)];
    default:
      return [];
  }
}

export function explain({ ranked, motive, viewpoint }: Verdict): Phrase {
  const { option } = must(ranked[0], 'a choice');
  if (option.move === 'contribute') return stakeText(viewpoint, option.args.cards);
  return inRow([
    ...aimText(viewpoint, option),
    say(`motive.${motive}`),
    ...seatText(viewpoint, option),
  ]);
}
