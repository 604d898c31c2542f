// Made from locales/en/lesson.json by `npm run messages`. Edit that file, not this one.
import { catalogue } from '../../text/catalogue';

export const say = /* @__PURE__ */ catalogue('lesson', {
  'back': "Back",
  'next': "Next",
  'skip': "Skip",
  'leave': "Leave the lesson",
  'play': "Play against bots",
  'topics': "Go to a part of the lesson",
  'progress': (p: { step: number; steps: number }) => `Step ${p.step} of ${p.steps}`,
  'held': "The table waits while you read.",
  'notNow': "One moment: there is no move to make just now.",
  'otherMove': "The rules allow that, but this step is about something else. Try the move that is marked as a hint.",
  'ada': "Ada",
  'bruno': "Bruno",
  'chen': "Chen",
  'dara': "Dara",
});
