import type { ReactElement } from 'react';
import { useAbout } from '../online/server';
import { NewMatch } from './new-match';
import { ResumeList } from './resume-list';

export function Home(): ReactElement {
  const about = useAbout();
  return (
    <div className="page">
      <header>
        <h1>Fathom table</h1>
        <p className="note">
          Two games of the deep, with bots or with friends{about ? ', here or online' : ''}.
        </p>
      </header>
      <main>
        <ResumeList />
        <NewMatch about={about} />
      </main>
      <footer className="note">
        <p>
          For developers: <a href="plain/index.html">the plain panel</a>,{' '}
          <a href="debug-panel/index.html">the Debug Panel</a>,{' '}
          <a href="minimal/index.html">a minimal custom UI</a> and{' '}
          <a href="no-react/index.html">one without React</a>.
          {!about && (
            <>
              {' '}
              For online tables, run <code>npm run serve</code>.
            </>
          )}
        </p>
        <p>Made with bgio-fathom and boardgame.io. Unofficial; the art and the fish are our own.</p>
      </footer>
    </div>
  );
}
