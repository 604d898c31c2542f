import type { ReactElement } from 'react';
import { keysOf } from '../../engine/fields';
import { useWords } from '../../react/words';
import { GAMES } from '../games';
import { say } from '../messages';
import { useStored } from '../stored';
import { LESSON_NAMES, LESSONS, progress, type LessonName } from './lessons';

export const lessonLink = (name: LessonName): string => `#lesson=${name}`;

/** The start page's way in for someone who has never played. */
export function LearnList(): ReactElement {
  const t = useWords(say);
  const kept = useStored(progress);
  const stateOf = (name: LessonName): string =>
    kept[name]?.step ? 'begun' : kept[name]?.done ? 'done' : 'new';
  return (
    <section className="learn" aria-labelledby="learn">
      <h2 id="learn">{t('learn')}</h2>
      {keysOf(GAMES).map((game) => (
        <ul key={game}>
          {LESSON_NAMES.filter((name) => LESSONS[name].game === game).map((name) => (
            <li key={name}>
              <a href={lessonLink(name)}>
                {t(`learn.${name}`)} <small>{t('learn.state', { state: stateOf(name) })}</small>
              </a>
            </li>
          ))}
          <li>
            <a href={`#guide=${game}`}>{t('learn.guide', { game: GAMES[game].title })}</a>
          </li>
        </ul>
      ))}
    </section>
  );
}
