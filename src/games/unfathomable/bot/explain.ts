/** A decision in a sentence or two, for the seat that made it. */
import { counted } from '../../../engine/english';
import { must, sumOf } from '../../../engine/lists';
import { nameOf } from '../../../engine/names';
import { frameOf } from '../../../engine/steps';
import { isRoom } from '../cards/board';
import { capital } from '../text/grammar';
import { placeName } from '../text/names';
import type { SkillCardId } from '../cards/components';
import { worthIn } from '../rules/checks/skill-check';
import { playerAt } from '../rules/state';
import type { UnfathomableRawOption } from '../types/moves';
import { chanceOf, type Viewpoint } from './viewpoint';
import type { Motive, Verdict } from './policy';

const MOTIVES: Record<Motive, string> = {
  loyal: 'This does the ship the most good.',
  biding: 'The cultist needs the ship to last a while yet, and this does it the most good.',
  quiet: 'Of all that a loyal player might do here, this helps the ship least.',
  unseen: 'Nobody sees what else I could have chosen, and this suits a traitor best.',
  open: 'This does the ship the most harm.',
  exposed: 'The table has all but found me out, so I reveal while I am free to do harm.',
  jailed: 'Hiding gains me nothing in the Brig.',
  blow: 'My reveal ability does great harm just now.',
  lastChance: 'The ship may arrive before my next turn, so I reveal now.',
};

function stakeText({ state, side, me }: Viewpoint, cards: readonly SkillCardId[]): string {
  if (cards.length === 0) return 'No cards of mine would change the odds enough to be worth it.';
  const check = frameOf(state, 'check');
  const total = sumOf(cards, (card) => worthIn(check, card));
  if (total > 0)
    return `I want this check to pass, and ${total} is my share of the ${check.target} it needs.`;
  const blame = side === -1 && !me.revealed ? ', and the chaos deck can take the blame' : '';
  return `I want this check to fail: these cards take ${-total} off its total${blame}.`;
}

/** What the seat makes of a player whom it has picked. */
function seatText(viewpoint: Viewpoint, option: UnfathomableRawOption): string[] {
  if (option.move !== 'chooseSeat' || option.args.seat === viewpoint.me.seat) return [];
  const { seat } = option.args;
  const percent = Math.round(100 * chanceOf(viewpoint, playerAt(viewpoint.state, seat)));
  return [`I put the chance that ${nameOf(seat)} is a traitor at ${percent}%.`];
}

/** What a move is good for, where that is plain to a player. */
function aimText({ state }: Viewpoint, option: UnfathomableRawOption): string[] {
  switch (option.move) {
    case 'move': {
      const { to } = option.args;
      const place = capital(placeName(to));
      if (state.deepOnes[to] > 0)
        return [`${place} has ${counted(state.deepOnes[to], 'Deep One')}.`];
      if (state.damage[to]) return [`${place} is damaged.`];
      if (state.passengers[to] > 0) return [`${place} has a passenger on it.`];
      return isRoom(to) ? [`${place} has an action to use.`] : [];
    }
    case 'rescue':
      return ['A passenger on deck costs souls if a Deep One gets there.'];
    case 'repair':
      return ['Six damaged rooms sink the ship.'];
    case 'attack':
      return option.args.target === 'deepOne'
        ? ['A Deep One that is left will attack or do damage.']
        : [];
    case 'chooseTrack':
      return [
        option.args.track === 'travel'
          ? 'Travel brings the port nearer.'
          : 'The ritual clears the deck and the water.',
      ];
    default:
      return [];
  }
}

export function explain({ ranked, motive, viewpoint }: Verdict): string {
  const { option } = must(ranked[0], 'a choice');
  if (option.move === 'contribute') return stakeText(viewpoint, option.args.cards);
  return [...aimText(viewpoint, option), MOTIVES[motive], ...seatText(viewpoint, option)].join(' ');
}
