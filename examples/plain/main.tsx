/** Either game on boardgame.io's single-player client, beside its Debug Panel. */
import { createFinspan, createUnfathomable } from 'bgio-fathom';
import { createRoot } from 'react-dom/client';
import { FinspanTable } from './finspan-table';
import { NewMatch } from './new-match';
import { startMatch } from './match';
import { UnfathomableTable } from './unfathomable-table';

const address = new URLSearchParams(location.search);
const seed = address.get('seed') || undefined;
const players = Number(address.get('players'));

const finspan = createFinspan({ seed });
const unfathomable = createUnfathomable({ seed });
const games = [finspan, unfathomable];
const chosen = games.find(({ name }) => name === address.get('game')) ?? finspan;

const { minPlayers = 2, maxPlayers = 2 } = chosen;
const numPlayers = Math.min(Math.max(Math.trunc(players) || 0, minPlayers), maxPlayers);
const match =
  chosen === finspan
    ? startMatch(finspan, numPlayers, FinspanTable)
    : startMatch(unfathomable, numPlayers, UnfathomableTable);

createRoot(document.getElementById('app') ?? document.body).render(
  <main>
    <h1>bgio-fathom: the plain panel</h1>
    <NewMatch games={games} name={chosen.name} players={numPlayers} seed={seed} />
    {match}
  </main>,
);
