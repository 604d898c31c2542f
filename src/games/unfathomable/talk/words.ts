/** A remark in the speaker's own voice. */
import { player } from '../../../text/names';
import type { Phrase } from '../../../text/phrase';
import { addedName } from '../text/added-words';
import { say as sayOfGame } from '../text/messages';
import { placeText } from '../text/names';
import { say } from './messages';
import type { Saying } from './remarks';

export function remarkText(remark: Saying): Phrase {
  switch (remark.says) {
    case 'promise':
    case 'help':
      return say(remark.says, remark);
    case 'suspect':
    case 'trust': {
      const { type = 'none', turn = 0 } = remark.because ?? {};
      return say(remark.says, { player: player(remark.of), grounds: type, turn });
    }
    case 'repair':
      return say('repair', { room: placeText(remark.room) });
    case 'rescue':
      return say('rescue', { place: placeText(remark.space) });
    case 'repel':
      return say('repel', { horror: addedName(remark.horror) });
    case 'jail':
      return say('jail', { player: player(remark.of) });
    case 'sawDeck':
      return say('sawDeck', { deck: sayOfGame(`deck.${remark.deck}`), good: remark.good });
    case 'sawLoyalty':
      return say('sawLoyalty', { player: player(remark.of), good: remark.good });
    case 'enough':
    case 'deny':
      return say(remark.says);
  }
}
