/** `bgio-fathom/unfathomable/from-the-abyss/bots`: the expansion, with what bots need to play it. */
export { fromTheAbyssForBots as fromTheAbyss } from '../../../games/unfathomable/from-the-abyss/bot';
