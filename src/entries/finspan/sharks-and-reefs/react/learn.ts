/** `bgio-fathom/finspan/sharks-and-reefs/react/learn`: the expansion's lesson. */
export { sharksAndReefsLesson } from '../../../../games/finspan/sharks-and-reefs/lesson';
