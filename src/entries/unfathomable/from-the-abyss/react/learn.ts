/** `bgio-fathom/unfathomable/from-the-abyss/react/learn`: the expansion's lesson. */
export { fromTheAbyssLesson } from '../../../../games/unfathomable/from-the-abyss/lesson';
