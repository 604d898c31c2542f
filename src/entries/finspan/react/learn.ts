/** `bgio-fathom/finspan/react/learn`: Finspan's lesson, and its player's guide. */
export { FinspanGuide, type FinspanGuideProps } from '../../../games/finspan/guide';
export { finspanLesson, type FinspanLesson } from '../../../games/finspan/lesson';
