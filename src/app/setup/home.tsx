import { useEffect, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import { LanguageSwitch } from '../language';
import { LearnList } from '../learn/learn-list';
import { say } from '../messages';
import { useAbout } from '../online/server';
import { CODE } from '../parts';
import { OpenRecord } from '../replay/open-record';
import { NewMatch } from './new-match';
import { ResumeList } from './resume-list';

const linkTo = (folder: string) => (text: string) => <a href={`${folder}/index.html`}>{text}</a>;

const EXAMPLES = {
  plain: linkTo('plain'),
  debug: linkTo('debug-panel'),
  minimal: linkTo('minimal'),
  bare: linkTo('no-react'),
};

export function Home(): ReactElement {
  const t = useWords(say);
  const about = useAbout();
  useEffect(() => void (document.title = t('title')), [t]);
  return (
    <div className="page">
      <header>
        <h1>{t('title')}</h1>
        <p className="note">{t('home.pitch', { online: !!about })}</p>
        <LanguageSwitch />
      </header>
      <main>
        <ResumeList />
        <LearnList />
        <NewMatch about={about} />
        <OpenRecord />
      </main>
      <footer className="note">
        <p>
          {t.rich(say('home.developers'), EXAMPLES)}{' '}
          {!about && t.rich(say('home.serve', { command: 'npx bgio-fathom serve' }), CODE)}
        </p>
        <p>{t('home.credits')}</p>
      </footer>
    </div>
  );
}
