import { useCallback, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { missingExpansion } from '../../../engine/expansions';
import { KNOWN_EXPANSIONS } from '../cards/known';
import { isFinal } from '../final';
import { customCardsOf } from '../game';
import { cardFace, describe as inEnglish } from '../text';
import { cardsNamedIn, storyOf } from '../text/story';
import { contextOf, textsOf, type UnfathomableTexts } from '../text/texts';
import type { UnfathomableBoardProps } from '../game';
import type { UnfathomableEvent, UnfathomableView } from '../types/view';
import type { UnfathomableOutcome } from '../types/outcome';
import {
  HistoryList,
  Later,
  Surface,
  Ticker,
  Unreadable,
  useBoardPrompt,
  usePlayback,
  useSetting,
  useStateFor,
  type BoardOptions,
} from '../../../react';
import { keepArt, type ArtOptions } from './added';
import { Crew } from './crew';
import { Ending } from './ending';
import { EventPicture, isEventful } from './event-picture';
import { cardsOnShow, Gallery } from './gallery';
import { Gauges } from './gauges';
import { Hand } from './hand';
import { Help } from './help';
import { useLoyaltyNews, withoutLoyalty } from './loyalty';
import { OpenHands, type OpenHand } from './open-hands';
import { PromptBar } from './prompt-bar';
import { Reader, type Read } from './reader';
import { Record } from './record';
import { ShipMap } from './ship-map';
import { Stage } from './stage';
import UNFATHOMABLE_CSS from './styles/index.css?inline';
import { TableContext, type Table } from './table';
import { TalkBook } from './talk';
import { Bubble } from './talk-heard';
import { targetsOf, type Spot } from './targets';
import { Tabs, type Book, type Pane } from './tabs';
import { useTalk } from './use-talk';

type Props = UnfathomableBoardProps &
  ArtOptions &
  BoardOptions<UnfathomableView, UnfathomableOutcome> & {
    /** Every seat's secrets, which a replay with everything open gives. */
    openHands?: readonly OpenHand[];
  };

/** A prompt with one answer leaves no room for an accident. */
const isChoice = ({ prompt }: UnfathomableView): boolean => (prompt?.options.length ?? 0) > 1;

/** An app's own `describe` may show an event's English, so that must not tell a loyalty either. */
function discreetly(event: UnfathomableEvent): UnfathomableEvent {
  const open = withoutLoyalty(event);
  return open === event ? event : { ...open, text: inEnglish(open) };
}

function usePlay(props: Props, confirm: boolean): Pick<Table, 'words' | 'state' | 'playback'> {
  const { mythos, items, spells, waypoints } = customCardsOf(props.log);
  const cards = useMemo(
    () => ({ mythos, items, spells, waypoints }),
    [mythos, items, spells, waypoints],
  );
  const inPlay = Object.keys(props.G.expansions ?? {}).join();
  const expansions = useMemo(
    () => KNOWN_EXPANSIONS.filter(({ name }) => inPlay.split(',').includes(name)),
    [inPlay],
  );
  const context = useMemo(() => contextOf(cards, expansions), [cards, expansions]);
  const gameTexts = useMemo<UnfathomableTexts>(() => {
    const texts = textsOf(context);
    return { ...texts, event: (event) => texts.event(withoutLoyalty(event)) };
  }, [context]);
  const { describe } = props;
  const discreet = useMemo<Props['describe']>(() => {
    // With the cards, so that a `describe` which hands on to ours knows them.
    const set = { cards: context.cards, expansions };
    return (
      describe &&
      ((thing, options) =>
        describe('type' in thing ? discreetly(thing) : thing, { ...options, ...set }))
    );
  }, [describe, context, expansions]);
  const state = useBoardPrompt({
    ...props,
    gameTexts,
    describe: discreet,
    needsConfirm: (option, G) => confirm && isChoice(G) && isFinal(option, G),
  });
  const playback = usePlayback(state.history, props.eventMs, isEventful, state.prompt !== null);
  return {
    state,
    playback,
    words: { names: state.names, locale: state.locale, ...context, expansions },
  };
}

/** What a small screen shows until the player chooses: the pane that the decision is about. */
function paneFor({ G, state: { prompt }, targets, playback }: Table): Pane {
  if (prompt?.kind === 'character' || cardsOnShow(prompt).length > 0) return 'cards';
  if (targets.has('space')) return 'ship';
  const turningUp = ['mythosDrawn', 'checkRevealed', 'checkEnded'].includes(
    playback.event?.type ?? '',
  );
  const weighing = G.mythos !== null && !G.roll && !G.defeat && G.window === null;
  return G.check || G.window === 'mythosDrawn' || weighing || turningUp ? 'stage' : 'ship';
}

/** With a table of its own, or a new one would reach it at once. */
function Aside({ table, children }: { table: Table; children: ReactNode }): ReactElement {
  return (
    <Later>
      <TableContext.Provider value={table}>{children}</TableContext.Provider>
    </Later>
  );
}

/** A whole board for Unfathomable: give it to boardgame.io's `Client` as `board`. */
export function UnfathomableBoard(props: Props): ReactElement {
  const css = UNFATHOMABLE_CSS + keepArt(props.expansions);
  const unknown = missingExpansion(props.G, KNOWN_EXPANSIONS);
  if (unknown === undefined) return <Board {...props} css={css} />;
  const reason = `This match uses the expansion ${unknown}. Give the board the one from its /react entry, in expansions.`;
  return <Unreadable reason={reason} nonce={props.nonce} locale={props.locale} />;
}

function Board(props: Props & { css: string }): ReactElement {
  const { G, nonce } = props;
  // Not `ctx.gameover`, which a host's own move may set to anything.
  const outcome = G.resume?.outcome ?? undefined;
  const confirm = useSetting('confirm', props.confirm ?? true);
  const play = usePlay(props, confirm[0]);
  const { state, playback } = play;
  // A new prompt or hint, or another seat at the screen, starts with nothing in the way.
  const moment = `${state.key} ${G.seat} ${JSON.stringify(state.suggested?.option)}`;
  const [aim, setAim] = useStateFor<Spot | null>(moment, null);
  const reader = useRef<Read>(null);
  const read = useCallback<Read>((reading) => reader.current?.(reading), []);
  const { cards, locale, expansions } = play.words;
  const linksOf = useCallback<Table['linksOf']>(
    (told) =>
      cardsNamedIn(told).map((card) => ({
        name: cardFace(card, { cards, locale, expansions }).name,
        open: () => read({ cards: [card], note: undefined, how: 'opened' }),
      })),
    [cards, locale, expansions, read],
  );
  const story = useMemo(() => storyOf(state.history), [state.history]);
  const loyalty = useLoyaltyNews(G, props.matchID);
  const talk = useTalk(props);
  const [chosenPane, choosePane] = useStateFor<Pane | null>(moment, null);
  const [book, setBook] = useState<Book>('record');
  const [endClosed, setEndClosed] = useStateFor(!outcome, false);

  const targets = targetsOf(G, state, aim, setAim);
  const table: Table = { ...play, G, aim, setAim, read, linksOf, loyalty, talk, targets };
  const due = paneFor(table);
  const pane = chosenPane ?? due;
  const own = G.players.find(({ seat }) => seat === G.seat);
  const ending = endClosed ? undefined : outcome;

  if (state.unreadable)
    return <Unreadable reason={state.unreadable} nonce={nonce} locale={locale} />;
  return (
    <Surface
      className="fathom-board uf"
      css={props.css}
      nonce={nonce}
      reader={state}
      guide={async () => {
        const { UnfathomableGuide } = await import('../guide');
        return (
          <UnfathomableGuide prompt={state.prompt} {...{ cards, locale, expansions, nonce }} />
        );
      }}
      step={JSON.stringify([moment, aim, state.pick?.option.label, !state.pending, !ending])}
      onKeyDown={({ key }) => {
        if (key !== 'Escape') return;
        setAim(null);
        read(null);
        state.pending?.cancel();
        state.pick?.cancel?.();
      }}
    >
      <TableContext.Provider value={table}>
        {ending ? (
          <Ending outcome={ending} close={() => setEndClosed(true)} />
        ) : (
          <div className="uf-layout" data-pane={pane}>
            <PromptBar />
            {pane === 'cards' && <Gallery />}
            {own?.space && <Hand player={own} />}
            <Aside table={table}>
              {!!props.openHands?.length && <OpenHands hands={props.openHands} />}
            </Aside>
            <ShipMap />
            <Gauges />
            <Crew />
            <Bubble />
            <div className="uf-aside">
              <Stage />
              <Tabs
                pane={pane}
                book={book}
                choosing={due === 'cards'}
                talking={talk.speak !== null || talk.lines.length > 0}
                showPane={choosePane}
                showBook={setBook}
                showEnding={outcome && (() => setEndClosed(false))}
              />
              <div className="uf-book">
                <Aside table={table}>
                  {book === 'talk' && <TalkBook />}
                  {book === 'record' && <Record />}
                  {book === 'history' && <HistoryList history={story} linksOf={linksOf} />}
                  {book === 'help' && <Help confirm={confirm} />}
                </Aside>
              </div>
            </div>
            <Ticker playback={playback}>
              <EventPicture />
            </Ticker>
            <Reader key={`${moment} ${pane}`} handle={reader} />
          </div>
        )}
      </TableContext.Provider>
    </Surface>
  );
}
