/** A match in progress, on one screen or online: a slim bar, any notices, and the board. */
import { FinspanBoard, UnfathomableBoard, type BoardOptions } from 'bgio-fathom/react';
import {
  useEffect,
  useRef,
  useState,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useWords } from '../../react/words';
import type { GameName } from '../../tables/api';
import { GAMES } from '../games';
import { say } from '../messages';
import { Problem } from '../parts';
import { settings, SPEEDS } from '../settings';
import { useStored } from '../stored';
import type { Match } from './connection';
import { Menu } from './menu';
import { useAlert } from './use-alert';
import { useHint } from './use-hint';

// boardgame.io leaves a client's `moves` untyped, so its props never fit a typed board as they are.
// eslint-disable-next-line @typescript-eslint/consistent-type-assertions
const BOARDS = { finspan: FinspanBoard, unfathomable: UnfathomableBoard } as unknown as Record<
  GameName,
  ComponentType<Match & BoardOptions & { expansions: readonly object[] }>
>;

/** Not `localStorage` itself, which a browser that forbids it will not even let a page name. */
const HISTORIES: BoardOptions['storage'] = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
};

interface PlayScreenProps extends Pick<BoardOptions, 'countdownMs'> {
  game: GameName;
  match: Match;
  names: readonly string[];
  /** What stands in the bar, before Hint and Menu. */
  tools?: ReactNode;
  notices?: ReactNode;
  moreSettings?: ReactNode;
  /** Lies over the board, which then takes no input. */
  cover?: ReactNode;
  /** Stands beside the board. */
  aside?: ReactNode;
}

export function PlayScreen(props: PlayScreenProps): ReactElement {
  const t = useWords(say);
  const { game, match, names, countdownMs, cover } = props;
  const { title, expansions } = GAMES[game];
  const Board = BOARDS[game];
  const { eventMs } = SPEEDS[useStored(settings.speed)];
  const hint = useHint(game, match, names);
  const [menuOpen, setMenuOpen] = useState(false);
  useAlert(title, match.G.prompt);
  // The button that lifted a cover is gone, and has taken the focus with it.
  const felt = useRef<HTMLDivElement>(null);
  const covered = Boolean(cover);
  const { seat } = match.G;
  useEffect(() => {
    if (covered || seat === null || document.activeElement !== document.body) return;
    felt.current?.querySelector<HTMLElement>('.fathom-board')?.focus({ preventScroll: true });
  }, [covered, seat]);

  return (
    <div className="play">
      <header className="bar">
        <h1>
          <a href="#" aria-label={t('play.home', { game: title })}>
            <span aria-hidden="true">‹ </span>
            {title}
          </a>
        </h1>
        <div className="tools">{props.tools}</div>
        {match.G.seat !== null && !match.ctx.gameover && (
          <button type="button" className="button" aria-disabled={!hint.ask} onClick={hint.ask}>
            {t('hint', hint)}
          </button>
        )}
        <button type="button" className="button" onClick={() => setMenuOpen(true)}>
          {t('menu')}
        </button>
      </header>
      <main>
        <div className="notices">
          <Problem>{hint.problem}</Problem>
          {props.notices}
        </div>
        <div className="felt">
          <div ref={felt} inert={covered}>
            <Board
              {...match}
              {...{ names, countdownMs, eventMs }}
              locale={t.reader.locale}
              expansions={expansions}
              storage={HISTORIES}
              suggestion={hint.suggestion}
            />
          </div>
          {cover}
        </div>
        {props.aside}
      </main>
      {menuOpen && (
        <Menu game={game} close={() => setMenuOpen(false)}>
          {props.moreSettings}
        </Menu>
      )}
    </div>
  );
}
