import type { Game } from 'boardgame.io';
import { useState, type KeyboardEvent, type ReactElement } from 'react';

interface Props {
  games: Pick<Game, 'name' | 'minPlayers' | 'maxPlayers'>[];
  name: string | undefined;
  players: number;
  seed: string | undefined;
}

/** Else the Debug Panel takes what is typed for its own keys, and `1` resets the match. */
const keepToItself = (event: KeyboardEvent): void => event.stopPropagation();

/** A plain form: the page's address says what to play. */
export function NewMatch({ games, name, players, seed }: Props): ReactElement {
  const [wanted, setWanted] = useState(name);
  const { minPlayers = 2, maxPlayers = 2 } = games.find((game) => game.name === wanted) ?? {};
  const counts = Array.from({ length: maxPlayers - minPlayers + 1 }, (_, n) => minPlayers + n);
  return (
    <form className="row" onKeyDown={keepToItself} onKeyPress={keepToItself}>
      <label>
        Game{' '}
        <select name="game" value={wanted} onChange={(event) => setWanted(event.target.value)}>
          {games.map((game) => (
            <option key={game.name}>{game.name}</option>
          ))}
        </select>
      </label>
      <label>
        Players{' '}
        <select name="players" defaultValue={players}>
          {counts.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
      <label>
        Seed <input name="seed" size={10} defaultValue={seed} placeholder="random" />
      </label>
      <button>New match</button>
    </form>
  );
}
