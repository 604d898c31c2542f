import { de } from 'bgio-fathom/locales/de';
import { LessonPlayer } from 'bgio-fathom/react/kit';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { LESSONS } from '../lessons/lessons';

const { lesson, german, ...options } = window.setup;
window.board = { played: false, steps: [] };
// A lesson has its own bar, so an app gives it the whole screen.
document.querySelector('header').remove();
const main = document.querySelector('main');
main.style.height = '100dvh';
createRoot(main).render(
  <StrictMode>
    <LessonPlayer
      lesson={LESSONS[lesson]}
      locale={german ? de : undefined}
      paceMs={0}
      onStep={(step) => window.board.steps.push(step)}
      onPlay={() => (window.board.played = true)}
      onLeave={() => undefined}
      {...options}
    />
  </StrictMode>,
);
