/** The form that sets a table. Its defaults are a game against bots, one press away. */
import { useMemo, useState, type FormEvent, type ReactElement } from 'react';
import type { About, GameName } from '../../server/api';
import { tableLink } from '../../server/api-client';
import { GAMES } from '../games';
import { startMatch } from '../local/saves';
import { api } from '../online/server';
import { messageOf, Problem } from '../parts';
import { settings } from '../settings';
import { CardPicker } from './card-picker';
import type { CardFile } from './read-cards';
import { firstDraft, readDraft, seatCounts, type GameDraft } from './draft';
import type { Field, Values } from './fields';
import { GameChoice, Segments } from './game-choice';
import { useKeptCards } from './kept-cards';
import { Options } from './options';
import { firstSeats, Seats } from './seats';

const PLACES = [
  [false, 'On this screen'],
  [true, 'Online'],
] as const;

const isUpFront = ({ path }: Field): boolean => ['expansions.0', 'solo', 'ravel'].includes(path);

function onlineNote(game: GameName, { cardSet }: About): string {
  const cards =
    game === 'finspan' && cardSet.file ? ` The cards are those of ${cardSet.file}.` : '';
  return `You get a link to share. Friends take seats with it, and bots can fill the rest.${cards}`;
}

function CardsNote({
  game,
  file,
}: {
  game: GameName;
  file: CardFile | undefined;
}): ReactElement | null {
  if (file) return <p className="note">The cards are those of {file.name}.</p>;
  if (game !== 'finspan') return null;
  return (
    <p className="note">
      The fish are our own design, not those of the box. A card file can take their place.
    </p>
  );
}

export function NewMatch({ about }: { about: About | undefined }): ReactElement {
  const [game, setGame] = useState<GameName>('finspan');
  const [online, setOnline] = useState(false);
  const [seats, setSeats] = useState(() => firstSeats(settings.name.get()));
  const [seed, setSeed] = useState('');
  const [drafts, setDrafts] = useState<Partial<Record<GameName, GameDraft>>>({});
  const [sent, setSent] = useState<{ problem?: string }>();

  const draft = useMemo(() => drafts[game] ?? firstDraft(game), [drafts, game]);
  const change = (part: Partial<GameDraft>): void =>
    setDrafts((all) => ({ ...all, [game]: { ...(all[game] ?? firstDraft(game)), ...part } }));
  const [file, setFile] = useKeptCards(game);
  const { table, fields, problem } = useMemo(
    () => readDraft({ ...draft, game, online, seats, seed, file }),
    [draft, game, online, seats, seed, file],
  );
  const busy = sent !== undefined && sent.problem === undefined;

  async function start(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (problem || busy) return;
    setSent({});
    try {
      if (online)
        location.assign(tableLink(await api.createTable(game, table.players, table.options)));
      else {
        if (seats[0]?.player === 'person') settings.name.set(seats[0].name.trim());
        await startMatch(table);
      }
    } catch (error) {
      setSent({ problem: messageOf(error) });
    }
  }

  const optionsWhere = (wanted: (field: Field) => boolean): ReactElement => (
    <Options
      fields={fields.filter(wanted)}
      values={draft.values}
      onChange={(values: Values) => change({ values })}
    />
  );

  return (
    <form className="new-match" onSubmit={(event) => void start(event)}>
      <GameChoice game={game} onChange={setGame} />
      <div className="box">
        {about && <Segments legend="Where" choices={PLACES} value={online} onChange={setOnline} />}
        <Segments
          legend="Players"
          choices={seatCounts(game, online).map((n) => [n, n === 1 ? 'Solo' : String(n)])}
          value={table.players}
          onChange={(players) => change({ players })}
        />
        {online && about ? (
          <p className="note">{onlineNote(game, about)}</p>
        ) : (
          <Seats
            seats={seats.slice(0, table.players)}
            onChange={(n, seat) => setSeats(seats.map((each, at) => (at === n ? seat : each)))}
          />
        )}
        <div className="fields">{optionsWhere(isUpFront)}</div>
        {!(online && about?.cardSet.file) && (
          <CardsNote game={game} file={online ? undefined : file} />
        )}
      </div>
      <div className="box extras">
        <details>
          <summary>Table options</summary>
          <div className="fields">
            {optionsWhere((field) => field.choices !== undefined && !isUpFront(field))}
            {!online && (
              <label className="field">
                <span>Seed, to repeat a deal</span>
                <input
                  name="seed"
                  placeholder="at random"
                  value={seed}
                  onChange={({ target }) => setSeed(target.value)}
                />
              </label>
            )}
          </div>
        </details>
        <details>
          <summary>House rules</summary>
          <div className="fields">{optionsWhere((field) => field.choices === undefined)}</div>
        </details>
        {!online && (
          <details>
            <summary>Your own cards</summary>
            <CardPicker key={game} game={game} file={file} onChange={setFile} />
          </details>
        )}
      </div>
      <div className="go">
        <Problem>{problem ?? sent?.problem}</Problem>
        <button className="button primary" aria-disabled={problem !== undefined || busy}>
          {online ? 'Create the table' : `Play ${GAMES[game].title}`}
        </button>
      </div>
    </form>
  );
}
