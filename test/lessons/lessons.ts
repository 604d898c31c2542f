import { finspanLesson } from 'bgio-fathom/finspan/react/learn';
import { sharksAndReefsLesson } from 'bgio-fathom/finspan/sharks-and-reefs/react/learn';
import { fromTheAbyssLesson } from 'bgio-fathom/unfathomable/from-the-abyss/react/learn';
import { traitorLesson, unfathomableLesson } from 'bgio-fathom/unfathomable/react/learn';

/** Every lesson that ships. One that is added here is played by all the tests, in Chromium too. */
export const LESSONS = {
  finspan: finspanLesson,
  'sharks-and-reefs': sharksAndReefsLesson,
  unfathomable: unfathomableLesson,
  traitor: traitorLesson,
  'from-the-abyss': fromTheAbyssLesson,
};
