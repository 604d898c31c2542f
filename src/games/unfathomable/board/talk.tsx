/** What a player can say with one tap. Every seat is offered the same, lies and all. */
import { dequal } from 'dequal/lite';
import { useState, type ReactElement, type ReactNode } from 'react';
import { findLast } from '../../../engine/lists';
import { singleClick, useWords } from '../../../react';
import type { Text } from '../../../text/phrase';
import { OPEN_SPACES, OUTDOORS, ROOMS } from '../cards/board';
import type { Grounds, Saying } from '../talk/remarks';
import { describe } from '../text';
import { say as sayOfGame } from '../text/messages';
import { nameText } from '../text/names';
import { expansionsIn } from '../text/texts';
import type { UnfathomableView } from '../types/view';
import { artOf } from './added';
import { say } from './messages';
import { useTable } from './table';
import { Transcript } from './talk-heard';

const GROUNDS_OFFERED = 8;
/** These stand above the buttons, and the older ones below. */
const LATEST_LINES = 2;

function Say({ saying, label }: { saying: Saying; label: Text }): ReactElement {
  const t = useWords(say);
  const { G, talk, words } = useTable();
  const last = findLast(talk.lines, ({ seat, says }) => seat === G.seat && says === saying.says);
  const isSaid = dequal(last, { ...saying, seat: G.seat, turn: G.turn, at: last?.at });
  return (
    <button
      type="button"
      className="fathom-button uf-say"
      data-says={saying.says}
      title={describe(saying, words)}
      aria-pressed={isSaid}
      onClick={singleClick(() => isSaid || talk.speak?.(saying))}
    >
      {t.read(label)}
    </button>
  );
}

function Topic({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div className="uf-topic" role="group" aria-label={name}>
      <span aria-hidden="true">{name}</span>
      <div>{children}</div>
    </div>
  );
}

/** A promise before this seat's chance, and from then on a claim, until the pile is shown. */
export function CheckTalk(): ReactElement | null {
  const t = useWords(say);
  const { G, talk } = useTable();
  if (!talk.speak || !G.check || G.check.cards) return null;
  const { number: check, added } = G.check;
  const count = added[Number(G.seat)] ?? null;
  const isAdding = G.prompt?.kind === 'contribute' || Boolean(count);
  const promises = isAdding || count === 0 ? [] : (['lot', 'little', 'none'] as const);
  const claims = isAdding ? (['lot', 'little'] as const) : [];
  return (
    <Topic name={t('talk.check', { adding: isAdding })}>
      {promises.map((amount) => (
        <Say
          key={amount}
          saying={{ says: 'promise', check, amount }}
          label={say(`talk.${amount}`)}
        />
      ))}
      {claims.map((amount) => (
        <Say key={amount} saying={{ says: 'help', check, amount }} label={say(`talk.${amount}`)} />
      ))}
      <Say saying={{ says: 'enough', check }} label={say('talk.enough')} />
    </Topic>
  );
}

/** The latest checks, choices and wasted actions, the newest first. */
function groundsIn({ record, wasted }: UnfathomableView): Grounds[] {
  const all = [...wasted, ...record].flatMap((entry): Grounds[] => {
    const { type, turn } = entry;
    if (entry.type === 'check') return [{ type: 'check', turn, check: entry.check }];
    return type === 'crisis' || type === 'wasted' ? [{ type, turn }] : [];
  });
  return all
    .sort((a, b) => a.turn - b.turn)
    .reverse()
    .slice(0, GROUNDS_OFFERED);
}

function Opinions(): ReactElement {
  const t = useWords(say);
  const { G, state } = useTable();
  const [chosen, choose] = useState('');
  const grounds = groundsIn(G);
  const because = grounds.find((each) => JSON.stringify(each) === chosen);
  const others = G.players.filter(({ seat }) => seat !== G.seat);
  return (
    <>
      {grounds.length > 0 && (
        <label className="uf-topic">
          <span>{t('talk.because')}</span>
          <select value={because ? chosen : ''} onChange={({ target }) => choose(target.value)}>
            <option value="">{t('talk.hunch')}</option>
            {grounds.map((each, n) => (
              <option key={n} value={JSON.stringify(each)}>
                {t('talk.grounds', each)}
              </option>
            ))}
          </select>
        </label>
      )}
      {others.map(({ seat: of, revealed, space }) => (
        <Topic key={of} name={state.nameOf(of)}>
          {(revealed ? [] : (['suspect', 'trust'] as const)).map((says) => (
            <Say
              key={says}
              saying={{ says, of, ...(because && { because }) }}
              label={say(`talk.${says}`)}
            />
          ))}
          {space !== 'brig' && <Say saying={{ says: 'jail', of }} label={say('talk.jail')} />}
        </Topic>
      ))}
    </>
  );
}

function Requests(): ReactElement {
  const t = useWords(say);
  const { G } = useTable();
  const { spaces } = G;
  const pieces = artOf(G).flatMap((art) => OPEN_SPACES.flatMap((space) => art.piecesIn(G, space)));
  const foes = expansionsIn(G)
    .flatMap((each) => each.foes)
    .filter((foe) => pieces.some(({ id }) => id === foe));
  const rooms = ROOMS.filter((room) => spaces[room].damage);
  const decks = OUTDOORS.filter((space) => spaces[space].passengers > 0);
  return (
    <>
      {rooms.length > 0 && (
        <Topic name={t('talk.repair')}>
          {rooms.map((room) => (
            <Say key={room} saying={{ says: 'repair', room }} label={nameText(room)} />
          ))}
        </Topic>
      )}
      {foes.length > 0 && (
        <Topic name={t('talk.repel')}>
          {foes.map((horror) => (
            <Say key={horror} saying={{ says: 'repel', horror }} label={nameText(horror)} />
          ))}
        </Topic>
      )}
      {decks.length > 0 && (
        <Topic name={t('talk.rescue')}>
          {decks.map((space) => (
            <Say key={space} saying={{ says: 'rescue', space }} label={nameText(space)} />
          ))}
        </Topic>
      )}
    </>
  );
}

/** That a seat has looked is open, so only one that has may speak of it. */
function Looks(): ReactElement {
  const t = useWords(say);
  const { G, state } = useTable();
  const decks = G.known.flatMap((entry) =>
    entry.type === 'deckCard' && entry.depth === 0 ? [entry.deck] : [],
  );
  const seats = state.history.flatMap((event) =>
    event.type === 'loyaltySeen' && event.seat === G.seat ? [event.of] : [],
  );
  const both = (sayingOf: (good: boolean) => Saying): ReactElement[] =>
    [true, false].map((good) => (
      <Say key={String(good)} saying={sayingOf(good)} label={say('talk.verdict', { good })} />
    ));
  return (
    <>
      {decks.map((deck) => (
        <Topic key={deck} name={t('talk.top', { deck: sayOfGame(`deck.${deck}`) })}>
          {both((good) => ({ says: 'sawDeck', deck, good }))}
        </Topic>
      ))}
      {[...new Set(seats)].map((of) => (
        <Topic key={of} name={t('talk.loyalty', { player: state.nameOf(of) })}>
          {both((good) => ({ says: 'sawLoyalty', of, good }))}
        </Topic>
      ))}
    </>
  );
}

export function TalkBook(): ReactElement {
  const t = useWords(say);
  const { G, talk } = useTable();
  return (
    <div className="uf-record uf-talk" role="group" aria-label={t('tab.talk')} tabIndex={0}>
      {talk.lines.length === 0 && <p className="fathom-note">{t('talk.empty')}</p>}
      <Transcript lines={talk.lines.slice(-LATEST_LINES)} />
      {talk.speak && (
        <div className="uf-topics">
          <CheckTalk />
          <Opinions />
          <Looks />
          <Requests />
          {!G.players[Number(G.seat)]?.revealed && (
            <Topic name={t('talk.self')}>
              <Say saying={{ says: 'deny' }} label={say('talk.deny')} />
            </Topic>
          )}
        </div>
      )}
      <Transcript lines={talk.lines.slice(0, -LATEST_LINES)} />
    </div>
  );
}
