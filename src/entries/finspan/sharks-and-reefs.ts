/** `bgio-fathom/finspan/sharks-and-reefs`: the expansion's rules, words and cards. */
export { sharksAndReefs } from '../../games/finspan/sharks-and-reefs';
export { FULL_REEF, REEFS } from '../../games/finspan/sharks-and-reefs/cards/components';

export type { CoralNeed, Reefs, ReefTable } from '../../games/finspan/sharks-and-reefs/types';
