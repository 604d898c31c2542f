/** What our own lessons are built from. It is apart from the kit's index, which boards import. */
import type { Phrase } from '../../text/phrase';
import { say } from './messages';

export type { Lesson } from './lesson-player';
export type { LessonMove, LessonStep } from './script';

/** The players of our lessons, whom the texts call by name. The learner is the first. */
export const NAMES: readonly Phrase[] = [say('ada'), say('bruno'), say('chen'), say('dara')];

/** The button that confirms a selection. */
export const CONFIRM = '[data-confirm]';

/** The button of a move. */
export const button = (move: string): string => `[data-move=${move}]`;

/** A card in the hand. */
export const card = (id: string): string => `[data-card=${id}]`;
