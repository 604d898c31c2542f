/** The table app. The address's fragment says which screen it shows, so a reload comes back to it. */
import { Component, StrictMode, useSyncExternalStore } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { useWords } from '../react/words';
import { isCutLink, readLink } from '../tables/links';
import { InLanguage } from './language';
import { learningAt } from './learn/screens';
import { LocalMatch } from './local/local-match';
import { localMatchIn } from './local/saves';
import { say } from './messages';
import { pocketLink } from './online/keys';
import { OnlineMatch } from './online/online-match';
import { Message, Problem } from './parts';
import { messageOf } from './problems';
import { ReplayScreen } from './replay/replay-screen';
import { sourceIn } from './replay/sources';
import { Home } from './setup/home';
import './styles/base.css';
import './styles/setup.css';
import './styles/play.css';
import './styles/online.css';
import './styles/replay.css';

function Crash({ problem }: { problem: string }): ReactElement {
  const t = useWords(say);
  return (
    <Message title={t('crash')}>
      <Problem>{problem}</Problem>
      <p>{t('crash.advice')}</p>
    </Message>
  );
}

class Lifeboat extends Component<{ children: ReactNode }, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError(error: unknown): { problem: string } {
    return { problem: messageOf(error) };
  }

  override render(): ReactNode {
    const { problem } = this.state;
    return problem === undefined ? this.props.children : <Crash problem={problem} />;
  }
}

function onNavigation(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

function WrongLink({ how }: { how: 'cut' | 'lost' }): ReactElement {
  const t = useWords(say);
  return (
    <Message title={t(`link.${how}`)}>
      <p>{t(`link.${how}.why`)}</p>
    </Message>
  );
}

function screenAt(address: string): ReactElement {
  const recorded = sourceIn(address);
  if (recorded) return <ReplayScreen {...recorded} />;
  const online = readLink(address);
  if (online) return <OnlineMatch {...online.table} />;
  const matchID = localMatchIn(address);
  if (matchID) return <LocalMatch matchID={matchID} />;
  const learning = learningAt(address);
  if (learning) return learning;
  if (isCutLink(address)) return <WrongLink how="cut" />;
  return new URL(address).hash === '#lost' ? <WrongLink how="lost" /> : <Home />;
}

function App(): ReactElement {
  const address = useSyncExternalStore(onNavigation, () => location.href);
  return <Lifeboat key={address}>{screenAt(address)}</Lifeboat>;
}

export function showApp(root: Element): void {
  pocketLink();
  addEventListener('hashchange', pocketLink);

  createRoot(root).render(
    <StrictMode>
      <InLanguage>
        <App />
      </InLanguage>
    </StrictMode>,
  );
}
