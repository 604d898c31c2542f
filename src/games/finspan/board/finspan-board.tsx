import { useCallback, type ReactElement } from 'react';
import type { Seat } from '../../../engine/contract';
import { cardsOf } from '../game';
import { describe } from '../text/describe';
import type { FinspanBoardProps } from '../game';
import type { FinspanPrompt, FinspanView } from '../types/view';
import type { FishId } from '../cards/mat';
import {
  EVENT_MS,
  HistoryList,
  Surface,
  Ticker,
  usePlayback,
  usePrompt,
  useSetting,
  useStateFor,
} from '../../../react';
import type { BoardOptions, PromptState } from '../../../react';
import { Icons } from './art/icons';
import { EventPicture, isEventful } from './event-picture';
import { GOAL_ICONS, Goals } from './goals';
import { Inspector, Legend, PlayerAid } from './inspector';
import { NautomaPlace } from './nautoma';
import { Ocean } from './ocean';
import { Players } from './players';
import { PromptBar } from './prompt-bar';
import { ScoreSheet } from './score-sheet';
import FINSPAN_CSS from './styles/index.css?inline';
import { cardOf, fishOf, type Table } from './table';
import { targetsOf, type Aim } from './targets';
import { Tray } from './tray';
import { useAutoTake } from './use-auto-take';

/** What `FinspanBoard` takes besides boardgame.io's props. */
export interface FinspanBoardOptions extends BoardOptions {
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

function usePlay(props: Props): Pick<Table, 'cards' | 'state' | 'playback'> {
  const cards = cardsOf(props.log);
  const withCards = useCallback<typeof describe>(
    (thing, options) => describe(thing, { ...options, cards }),
    [cards],
  );
  const asked = usePrompt({ ...props, describe: withCards });
  const playback = usePlayback(asked.history, props.eventMs, isEventful);
  const choose: PromptState<FinspanView>['choose'] = (option, ids) => {
    // Who begins a turn has seen enough of the turns before.
    if (asked.prompt?.kind === 'turn') playback.skip();
    asked.choose(option, ids);
  };
  return { cards, playback, state: { ...asked, choose } };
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
  const goal = G.goals.find(({ week }) => week === G.week);
  return (
    <header className="fs-menu">
      <h2>
        Week {G.week} <small>of 4</small>
      </h2>
      <button
        type="button"
        className="fathom-button fathom-quiet fs-open-more"
        aria-expanded={overlay === 'more'}
        onClick={() => toggle('more')}
      >
        <span>Week {G.week}</span>
        <span>
          <Icons names={goal ? GOAL_ICONS[goal.id].slice(0, 2) : ['gameEnd']} /> goals ▾
        </span>
      </button>
      <button
        type="button"
        className="fathom-button fathom-quiet fs-open-scores"
        aria-expanded={overlay === 'scores'}
        onClick={() => toggle('scores')}
      >
        Scores
      </button>
    </header>
  );
}

/** A whole board for Finspan: give it to boardgame.io's `Client` as `board`. */
export function FinspanBoard(props: Props): ReactElement {
  const { G, ctx, autoTake = true, eventMs = EVENT_MS } = props;
  const play = usePlay(props);
  const { state, playback } = play;
  const [auto, setAuto] = useSetting('finspan:autoTake', autoTake);
  const taking = useAutoTake(state, auto, eventMs);
  // A new prompt brings the player back to their own ocean, with nothing in the way.
  const [aim, setAim] = useStateFor<Aim>(state.key, {});
  const [visited, visit] = useStateFor<Seat | null>(state.key, null);
  const [inspected, inspect] = useStateFor<FishId | null>(state.key, null);
  const [overlay, setOverlay] = useStateFor<Overlay>(
    `${state.key} ${!ctx.gameover}`,
    ctx.gameover ? 'scores' : null,
  );

  const shown = visited ?? G.seat ?? G.currentPlayer;
  const away = G.seat !== null && shown !== G.seat;
  const player = G.players.find(({ seat }) => seat === shown);
  const idle = { ...state, prompt: null, pick: null };
  const table: Table = {
    ...play,
    G,
    inspect,
    targets: targetsOf(away || taking ? idle : state, aim, setAim),
  };
  const pointedAt = fishOf(play.cards, inspected ?? aim.card);
  const fish = pointedAt ?? fishOf(play.cards, subjectOf(state.prompt) ?? cardOf(playback.event));

  return (
    <Surface
      className="fathom-board fs"
      css={FINSPAN_CSS}
      step={JSON.stringify([state.key, aim, taking, overlay])}
      onKeyDown={({ key }) => {
        if (key !== 'Escape') return;
        table.targets.putBack();
        setOverlay(null);
        visit(null);
      }}
    >
      <div className="fs-layout" data-overlay={overlay ?? undefined}>
        <div className="fs-desk">
          <PromptBar
            table={table}
            setAim={setAim}
            taking={taking}
            goHome={away ? () => visit(null) : null}
          />
          {player && <Tray table={table} player={player} />}
          <div className="fs-reading" data-pointed={pointedAt ? '' : undefined}>
            {fish ? <Inspector table={table} fish={fish} /> : <PlayerAid />}
          </div>
          <Ticker playback={playback}>
            <EventPicture table={table} />
          </Ticker>
        </div>
        {player && <Ocean key={shown} table={table} player={player} />}
        {overlay === 'scores' && (
          <ScoreSheet table={table} outcome={ctx.gameover} close={() => setOverlay(null)} />
        )}
        <div className="fs-side">
          <Menu
            G={G}
            overlay={overlay}
            toggle={(next) => setOverlay(next === overlay ? null : next)}
          />
          <Players
            table={table}
            shown={shown}
            show={(seat) => visit(seat === visited ? null : seat)}
          />
          <div className="fs-more">
            {G.nautoma && <NautomaPlace table={table} nautoma={G.nautoma} />}
            <Goals table={table} />
            <Legend />
            <HistoryList history={state.history} />
            <label className="fs-setting">
              <input
                type="checkbox"
                checked={auto}
                onChange={({ target }) => setAuto(target.checked)}
              />
              Take plain draws and egg-on-each for me
            </label>
          </div>
        </div>
      </div>
    </Surface>
  );
}
