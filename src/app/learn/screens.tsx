/** A lesson, and a guide, each with the whole page. */
import { Suspense, useEffect, type ReactElement } from 'react';
import { keysOf } from '../../engine/fields';
import { isOneOf } from '../../engine/lists';
import { useWords } from '../../react/words';
import type { GameName } from '../../tables/api';
import { GAMES } from '../games';
import { startMatch } from '../local/saves';
import { say } from '../messages';
import { settings } from '../settings';
import { firstDraft, readDraft } from '../setup/draft';
import { firstSeats } from '../setup/seats';
import { lessonLink } from './learn-list';
import { GUIDES, LESSON_NAMES, LESSONS, progress, type LessonName } from './lessons';
import './learn.css';

function playAfter(name: LessonName): void {
  const { game, values } = LESSONS[name];
  const seats = firstSeats(settings.name.get());
  const draft = { ...firstDraft(game), game, values, seats };
  void startMatch(readDraft({ ...draft, online: false, seed: '', file: undefined }).table);
}

function LessonScreen({ name }: { name: LessonName }): ReactElement {
  const t = useWords(say);
  const { Player, next } = LESSONS[name];
  const title = t(`learn.${name}`);
  useEffect(() => void (document.title = title), [title]);
  function keep(step: number, isLast: boolean): void {
    const all = progress.get();
    const done = isLast || (all[name]?.done ?? false);
    progress.set({ ...all, [name]: { step: isLast ? 0 : step, done } });
  }
  return (
    <main className="lesson" aria-label={title}>
      <Suspense>
        <Player
          locale={t.reader.locale}
          start={progress.get()[name]?.step}
          onStep={keep}
          onPlay={() => playAfter(name)}
          onLeave={() => location.assign('#')}
        >
          {next && (
            <a className="fathom-button" href={lessonLink(next)}>
              {t(`learn.${next}`)}
            </a>
          )}
        </Player>
      </Suspense>
    </main>
  );
}

function GuideScreen({ game }: { game: GameName }): ReactElement {
  const t = useWords(say);
  const Guide = GUIDES[game];
  const title = t('learn.guide', { game: GAMES[game].title });
  useEffect(() => void (document.title = title), [title]);
  return (
    <main className="guide" aria-label={title}>
      <a className="button" href="#">
        {t('close')}
      </a>
      <Suspense>
        <Guide locale={t.reader.locale} />
      </Suspense>
    </main>
  );
}

/** The screen for an address that names a lesson or a guide. */
export function learningAt(address: string): ReactElement | undefined {
  const asked = new URLSearchParams(new URL(address).hash.slice(1));
  const [lesson, guide] = [asked.get('lesson'), asked.get('guide')];
  if (isOneOf(LESSON_NAMES, lesson)) return <LessonScreen name={lesson} />;
  return isOneOf(keysOf(GUIDES), guide) ? <GuideScreen game={guide} /> : undefined;
}
