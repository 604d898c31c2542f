/** `bgio-fathom/finspan/sharks-and-reefs/bots`: the expansion, with what bots need to play it. */
export { sharksAndReefsForBots as sharksAndReefs } from '../../../games/finspan/sharks-and-reefs/bot';
