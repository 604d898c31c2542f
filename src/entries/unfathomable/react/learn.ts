/** `bgio-fathom/unfathomable/react/learn`: Unfathomable's two lessons, and its player's guide. */
export { UnfathomableGuide, type UnfathomableGuideProps } from '../../../games/unfathomable/guide';
export type { UnfathomableLesson } from '../../../games/unfathomable/lesson/parts';
export { traitorLesson } from '../../../games/unfathomable/lesson/traitor';
export { unfathomableLesson } from '../../../games/unfathomable/lesson/voyage';
