/** What a newcomer must be told besides the prompts. */
import { counted } from '../../../engine/english';
import { VOYAGE_DISTANCE } from '../cards/components';
import type { Danger } from '../rules/turn/dangers';
import { displayName } from './names';

export const HOW_TO_WIN = `The humans win by reaching a distance of ${VOYAGE_DISTANCE}, and then arriving once more.`;

export const HOW_TO_LOSE =
  'The ship is lost if a dial reaches 0, if all six rooms are damaged, or if more Deep Ones must spawn than the supply holds.';

export const TABLE_TALK =
  'You may lie, except about what lies open. Speak of hidden cards only vaguely, as “a lot” or “a little”: never name or show them. You may accuse anyone, but not ask their loyalty.';

export function dangerText({ ending, left }: Danger): string {
  switch (ending) {
    case 'sixRoomsDamaged':
      return `${counted(left, 'more damaged room')} would sink the ship.`;
    case 'tooFewDeepOnes':
      return `The supply has ${counted(left, 'Deep One')}; if more must spawn, the ship is lost.`;
    default:
      return `${displayName(ending)}: ${left}. At 0 the ship is lost.`;
  }
}
