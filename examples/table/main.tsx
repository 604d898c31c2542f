/** The table app. The address's fragment says which screen it shows, so a reload comes back to it. */
import { Component, StrictMode, useSyncExternalStore } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { readLink } from '../server/api-client';
import { LocalMatch } from './local/local-match';
import { localMatchIn } from './local/saves';
import { pocketKey } from './online/keys';
import { OnlineMatch } from './online/online-match';
import { Message, messageOf, Problem } from './parts';
import { Home } from './setup/home';

class Lifeboat extends Component<{ children: ReactNode }, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError(error: unknown): { problem: string } {
    return { problem: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.problem === undefined) return this.props.children;
    return (
      <Message title="Something went wrong">
        <Problem>{this.state.problem}</Problem>
        <p>A reload opens the match as it was last saved.</p>
      </Message>
    );
  }
}

function onNavigation(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

function screenAt(address: string): ReactElement {
  const online = readLink(address);
  if (online) return <OnlineMatch {...online.table} />;
  const matchID = localMatchIn(address);
  return matchID ? <LocalMatch matchID={matchID} /> : <Home />;
}

function App(): ReactElement {
  const address = useSyncExternalStore(onNavigation, () => location.href);
  return <Lifeboat key={address}>{screenAt(address)}</Lifeboat>;
}

pocketKey();
addEventListener('hashchange', pocketKey);

createRoot(document.getElementById('app') ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
