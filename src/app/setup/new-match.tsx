/** The form that sets a table. Its defaults are a game against bots, one press away. */
import { useMemo, useState, type FormEvent, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import type { About, GameName } from '../../tables/api';
import { tableLink } from '../../tables/links';
import { GAMES, isFishList } from '../games';
import { startMatch, type LocalSeat, type LocalTable } from '../local/saves';
import { say } from '../messages';
import { holdKey } from '../online/keys';
import { NameField } from '../online/take-seat';
import { api, askServer } from '../online/server';
import { StoreWarning } from '../online/store-warning';
import { Problem } from '../parts';
import { isOutage, problemOf } from '../problems';
import { settings } from '../settings';
import { CardPicker } from './card-picker';
import type { CardFile } from './read-cards';
import { firstDraft, readDraft, seatCounts, type GameDraft } from './draft';
import type { Field, Values } from './fields';
import { GameChoice, Segments } from './game-choice';
import { useKeptCards } from './kept-cards';
import { Options } from './options';
import { firstSeats, Seats } from './seats';

const isUpFront = ({ path }: Field): boolean =>
  ['expansions.0', 'preludes', 'solo', 'ravel'].includes(path);

function CardsNote({
  game,
  file,
}: {
  game: GameName;
  file: string | null | undefined;
}): ReactElement | null {
  const t = useWords(say);
  if (file) return <p className="note">{t('cards.from', { file })}</p>;
  return game === 'finspan' ? <p className="note">{t('cards.ours')}</p> : null;
}

async function hostTable(
  { game, players, options }: LocalTable,
  name: string,
  file: CardFile | undefined,
): Promise<void> {
  const cardFile =
    file && isFishList(file.cards) ? { name: file.name, cards: file.cards } : undefined;
  const key = await api.hostTable(game, players, name, { setupData: options, cardFile });
  holdKey(key);
  location.assign(tableLink(key));
}

export function NewMatch({ about }: { about: About | undefined }): ReactElement {
  const t = useWords(say);
  const [game, setGame] = useState<GameName>('finspan');
  const [online, setOnline] = useState(false);
  const [seats, setSeats] = useState(() => firstSeats(settings.name.get()));
  const [seed, setSeed] = useState('');
  const [drafts, setDrafts] = useState<Partial<Record<GameName, GameDraft>>>({});
  const [sent, setSent] = useState<{ error?: unknown }>();

  const draft = useMemo(() => drafts[game] ?? firstDraft(game), [drafts, game]);
  const change = (part: Partial<GameDraft>): void =>
    setDrafts((all) => ({ ...all, [game]: { ...(all[game] ?? firstDraft(game)), ...part } }));
  const [kept, setFile] = useKeptCards(game);
  const takesCards = !online || (game === 'finspan' && about?.uploads);
  const file = takesCards ? kept : undefined;
  const ownName = seats[0]?.name ?? '';
  const setSeat = (n: number, seat: Partial<LocalSeat>): void =>
    setSeats(seats.map((each, at) => (at === n ? { ...each, ...seat } : each)));
  const { table, fields, problem } = useMemo(
    () => readDraft({ ...draft, game, online, seats, seed, file }),
    [draft, game, online, seats, seed, file],
  );
  const busy = sent !== undefined && sent.error === undefined;

  async function start(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (problem || busy) return;
    setSent({});
    try {
      if (online || seats[0]?.player === 'person') settings.name.set(ownName.trim());
      await (online ? hostTable(table, ownName.trim(), file) : startMatch(table));
    } catch (error) {
      setSent({ error });
      if (isOutage(error)) void askServer(() => setSent(undefined));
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
        {about && (
          <Segments
            legend={t('setup.where')}
            choices={[
              [false, t('setup.local')],
              [true, t('setup.online')],
            ]}
            value={online}
            onChange={setOnline}
          />
        )}
        <Segments
          legend={t('setup.players')}
          choices={seatCounts(game, online).map((n) => [n, n === 1 ? t('setup.solo') : String(n)])}
          value={table.players}
          onChange={(players) => change({ players })}
        />
        {online && about ? (
          <>
            <NameField name={ownName} onChange={(name) => setSeat(0, { name })} />
            <p className="note">{t('setup.onlineNote')}</p>
            <StoreWarning />
          </>
        ) : (
          <Seats seats={seats.slice(0, table.players)} onChange={setSeat} />
        )}
        <div className="fields">{optionsWhere(isUpFront)}</div>
        {file?.adds ? (
          <p className="note">
            {t('cards.added', { file: file.name, count: file.own?.length ?? 0 })}
          </p>
        ) : (
          <CardsNote
            game={game}
            file={file?.name ?? (online && game === 'finspan' ? about?.cardSet.file : null)}
          />
        )}
      </div>
      <div className="box extras">
        <details>
          <summary>{t('setup.options')}</summary>
          <div className="fields">
            {optionsWhere((field) => field.choices !== undefined && !isUpFront(field))}
            {!online && (
              <label className="field">
                <span>{t('setup.seed')}</span>
                <input
                  name="seed"
                  placeholder={t('setup.noSeed')}
                  value={seed}
                  onChange={({ target }) => setSeed(target.value)}
                />
              </label>
            )}
          </div>
        </details>
        <details>
          <summary>{t('setup.houseRules')}</summary>
          <div className="fields">{optionsWhere((field) => field.choices === undefined)}</div>
        </details>
        {takesCards && (
          <details>
            <summary>{t('cards')}</summary>
            <CardPicker key={game} game={game} online={online} file={file} onChange={setFile} />
          </details>
        )}
      </div>
      <div className="go">
        <Problem>{problem ?? (sent?.error ? problemOf(sent.error) : undefined)}</Problem>
        <button className="button primary" aria-disabled={problem !== undefined || busy}>
          {online ? t('setup.create') : t('setup.play', { game: GAMES[game].title })}
        </button>
      </div>
    </form>
  );
}
