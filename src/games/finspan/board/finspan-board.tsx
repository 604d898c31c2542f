import { useCallback, useMemo, type ReactElement } from 'react';
import type { Seat } from '../../../engine/contract';
import type { BoardOptions } from '../../../react';
import {
  EVENT_MS,
  HistoryList,
  Later,
  Setting,
  Surface,
  Ticker,
  Unreadable,
  useBoardPrompt,
  usePlayback,
  useSetting,
  useStateFor,
  wordsFor,
  useWords,
} from '../../../react';
import type { FishId } from '../cards/mat';
import { isFinal } from '../final';
import type { FinspanBoardProps } from '../game';
import { displayName, textsOf } from '../text/describe';
import type { FinspanOutcome } from '../types/scores';
import type { FinspanEvent, FinspanOption, FinspanPrompt, FinspanView } from '../types/view';
import { cssOf, Expansions, inPlay, type ExpansionOptions } from './added';
import { Icon } from './art/icons';
import { EventPicture, isEventful } from './event-picture';
import { GoalIcons, Goals } from './goals';
import { Inspector, Legend, PlayerAid } from './inspector';
import { say } from './messages';
import { NautomaPlace } from './nautoma';
import { Ocean } from './ocean';
import { Players } from './players';
import { PromptBar } from './prompt-bar';
import { ScoreSheet } from './score-sheet';
import FINSPAN_CSS from './styles/index.css?inline';
import { cardOf, cardsFor, fishIn, fishOf, type Note, type Table } from './table';
import { aimAt, targetsOf, type Aim } from './targets';
import { Tray } from './tray';
import { useAutoTake } from './use-auto-take';
import { useLastSeat } from './use-last-seat';

/** What `FinspanBoard` takes besides boardgame.io's props. */
export interface FinspanBoardOptions
  extends BoardOptions<FinspanView, FinspanOutcome>, ExpansionOptions {
  /** Whether it takes plain draws and egg-on-each by itself, until the player sets this; `true` by default. */
  autoTake?: boolean;
}

type Props = FinspanBoardProps & FinspanBoardOptions;
/** What lies over the ocean. `more` is the goals and the history, on a screen with no room for them. */
type Overlay = 'scores' | 'more' | null;

/** The fish that a prompt is about. */
function subjectOf(prompt: FinspanPrompt | null): FishId | undefined {
  if (prompt?.kind === 'pay') return prompt.card;
  return prompt && 'source' in prompt && 'card' in prompt.source ? prompt.source.card : undefined;
}

/** To press one of these buttons is to confirm what came before. */
const isConfirmation = ({ move }: FinspanOption, { prompt }: FinspanView): boolean =>
  move === 'start' || move === 'endTurn' || (move === 'draw' && prompt?.kind === 'draw');

function usePlay(
  props: Props,
  confirm: boolean,
): Pick<Table, 'cards' | 'expansions' | 'state' | 'playback'> {
  const cards = cardsFor(props.G, props.log);
  // A list written in place is a new one at each render, but its members stay the same.
  const given = inPlay(props.G, props.expansions);
  const names = given.map(({ name }) => name).join();
  // eslint-disable-next-line react-hooks/exhaustive-deps
  const expansions = useMemo(() => given, [names]);
  const gameTexts = useMemo(() => textsOf({ cards, expansions }), [cards, expansions]);
  const { describe } = props;
  // So that a `describe` which hands on to ours knows the match's cards.
  const withCards = useMemo<Props['describe']>(() => {
    const set = { cards, expansions };
    return describe && ((thing, options) => describe(thing, { ...options, ...set }));
  }, [describe, cards, expansions]);
  const state = useBoardPrompt({
    ...props,
    gameTexts,
    describe: withCards,
    needsConfirm: (option, G) => confirm && !isConfirmation(option, G) && isFinal(option, G),
  });
  const playback = usePlayback(state.history, props.eventMs, isEventful, state.prompt !== null);
  return { cards, expansions, playback, state };
}

function Menu({
  G,
  overlay,
  toggle,
}: {
  G: FinspanView;
  overlay: Overlay;
  toggle(overlay: Overlay): void;
}): ReactElement {
  const t = useWords(say);
  const goal = G.goals.find(({ week }) => week === G.week);
  return (
    <header className="fs-menu">
      <h2>
        {t.rich(say('weekOf', { week: G.week, weeks: 4 }), {
          small: (text) => <small>{text}</small>,
        })}
      </h2>
      <button
        type="button"
        className="fathom-button fathom-quiet fs-open-more"
        aria-expanded={overlay === 'more'}
        onClick={() => toggle('more')}
      >
        <span>{t('week', G)}</span>
        <span>
          {goal ? <GoalIcons goal={goal.id} most={2} /> : <Icon name="gameEnd" />} {t('menu.goals')}{' '}
          ▾
        </span>
      </button>
      <button
        type="button"
        className="fathom-button fathom-quiet fs-open-scores"
        aria-expanded={overlay === 'scores'}
        onClick={() => toggle('scores')}
      >
        {t('menu.scores')}
      </button>
    </header>
  );
}

/** A whole board for Finspan: give it to boardgame.io's `Client` as `board`. */
export function FinspanBoard(props: Props): ReactElement {
  const { G, nonce, autoTake = true, eventMs = EVENT_MS } = props;
  // Not `ctx.gameover`, which a host's own move may set to anything.
  const outcome = G.resume?.outcome ?? undefined;
  const confirm = useSetting('confirm', props.confirm ?? true);
  const auto = useSetting('finspan:autoTake', autoTake);
  const play = usePlay(props, confirm[0]);
  const { cards, expansions, state, playback } = play;
  const { locale } = state;
  const t = wordsFor(say, { locale });
  const art = expansions.map((each) => each.art);
  const taking = useAutoTake(G, state, { autoTake: auto[0], confirm: confirm[0] }, eventMs);
  // A new prompt or hint brings the player back to their own ocean, with nothing in the way.
  const hint = JSON.stringify(state.suggested?.option);
  const [aim, aimAnew] = useStateFor<Aim>(
    `${state.key} ${hint}`,
    aimAt(state.suggested?.option, art),
  );
  const [visited, visit] = useStateFor<Seat | null>(`${state.key} ${hint}`, null);
  const [inspected, inspect] = useStateFor<FishId | Note | null>(state.key, null);
  const [lastSeat, moveOn] = useLastSeat(G.seat, eventMs);
  // Others' moves leave it open.
  const [overlay, setOverlay] = useStateFor<Overlay>(
    `${props.matchID} ${!outcome} ${hint}`,
    outcome ? 'scores' : null,
  );
  const linksOf = useCallback(
    (event: FinspanEvent) =>
      fishIn(event).map((id) => ({
        name: displayName(id, { cards, expansions, locale }),
        open: () => inspect(id),
      })),
    [cards, expansions, locale, inspect],
  );
  function setAim(next: Aim): void {
    state.pending?.cancel();
    setOverlay(null);
    aimAnew(next);
  }
  function goHome(): void {
    visit(null);
    moveOn();
  }

  const shown = visited ?? lastSeat ?? G.seat ?? G.currentPlayer;
  const away = G.seat !== null && shown !== G.seat;
  const player = G.players.find(({ seat }) => seat === shown);
  const idle = { ...state, prompt: null, pick: null };
  const table: Table = {
    ...play,
    G,
    inspect,
    targets: targetsOf(away || taking ? idle : state, aim, setAim, art),
  };
  const note = typeof inspected === 'object' ? inspected?.note : undefined;
  const pointedAt = fishOf(cards, typeof inspected === 'string' ? inspected : aim.card);
  const fish = pointedAt ?? fishOf(cards, subjectOf(state.prompt) ?? cardOf(playback.event));

  if (state.unreadable)
    return <Unreadable reason={state.unreadable} nonce={nonce} locale={locale} />;
  return (
    <Surface
      className="fathom-board fs"
      css={FINSPAN_CSS + cssOf(expansions)}
      nonce={nonce}
      reader={state}
      guide={async () => {
        const { FinspanGuide } = await import('../guide');
        return <FinspanGuide prompt={state.prompt} {...{ cards, expansions, locale, nonce }} />;
      }}
      step={JSON.stringify([state.key, aim, taking, overlay, away, !state.pending, !state.pick])}
      onKeyDown={({ key }) => {
        if (key !== 'Escape') return;
        table.targets.putBack();
        state.pick?.cancel?.();
        goHome();
      }}
    >
      <Expansions.Provider value={expansions}>
        <div className="fs-layout" data-overlay={overlay ?? undefined}>
          <div className="fs-desk">
            <PromptBar
              table={table}
              setAim={setAim}
              taking={taking}
              goHome={away ? goHome : null}
            />
            <Later>
              {player && <Tray table={table} player={player} />}
              <div className="fs-reading" data-pointed={note || pointedAt ? '' : undefined}>
                {note ? (
                  <p className="fs-inspector">{note}</p>
                ) : fish ? (
                  <Inspector table={table} fish={fish} />
                ) : (
                  <PlayerAid />
                )}
              </div>
            </Later>
            <Ticker playback={playback}>
              <EventPicture table={table} />
            </Ticker>
          </div>
          {player && <Ocean table={table} player={player} />}
          {overlay === 'scores' && (
            <ScoreSheet table={table} outcome={outcome} close={() => setOverlay(null)} />
          )}
          <div className="fs-side">
            <Menu
              G={G}
              overlay={overlay}
              toggle={(next) => setOverlay(next === overlay ? null : next)}
            />
            <Later>
              <Players
                table={table}
                shown={shown}
                show={(seat) => visit(seat === visited ? null : seat)}
              />
            </Later>
            <div className="fs-more">
              <Later>
                {G.nautoma && <NautomaPlace table={table} nautoma={G.nautoma} />}
                <Goals table={table} />
                <Legend />
                <HistoryList history={state.history} linksOf={linksOf} />
              </Later>
              <div>
                <Setting value={confirm}>{t('setting.confirm')}</Setting>
                <Setting value={auto}>{t('setting.autoTake')}</Setting>
              </div>
            </div>
          </div>
        </div>
      </Expansions.Provider>
    </Surface>
  );
}
