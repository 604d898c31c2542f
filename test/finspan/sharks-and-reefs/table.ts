import { parseFinspanCards } from 'bgio-fathom/finspan/import';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { retailCardsWithExpansionText } from '../../support/needs';
import { finspanTable } from '../table';

export const expansions = [sharksAndReefs];

export const reefTable = (specs, more) => finspanTable(specs, { expansions, ...more });

/** As the rules write them: blue, purple, green. */
export const reefs = (blue, purple, green) => ({ blue, purple, green });
export const reefsOf = ({ view, seat }) =>
  Object.values(view.expansions.sharksAndReefs.reefs[seat]);

export const tokensOf = ({ me }, token) =>
  Object.values(me.ocean).reduce((sum, space) => sum + Number(space[token]), 0);

/** Declines all that comes before the reef. */
export function diveToReef(player, site) {
  player.dive({ site });
  while (player.prompt && !['reef', 'turn'].includes(player.prompt.kind)) player.skip();
  return player;
}

let retail;
export const retailReefCards = () =>
  (retail ??= parseFinspanCards(retailCardsWithExpansionText(), { expansions }).cards);
