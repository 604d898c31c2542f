import type { LogEntry } from 'boardgame.io';
import type { ReactElement } from 'react';
import type { Seat } from '../../../engine/contract';
import { NO_PLAYBACK, Part, type PartOptions } from '../../../react';
import type { Names } from '../../../text/phrase';
import type { DiveSite } from '../cards/card';
import type { SpaceId } from '../cards/mat';
import type { FinspanView } from '../types/view';
import { cssOf, Expansions, inPlay, kindOf, type ExpansionOptions } from './added';
import { say } from './messages';
import { Ocean } from './ocean';
import CSS from './styles/index.css?inline';
import { cardsFor, type MatTable } from './table';
import type { Target } from './targets';

export interface FinspanMatProps extends PartOptions, ExpansionOptions {
  G: FinspanView;
  /** The client's log, which brings a match's own cards. */
  log?: readonly LogEntry[];
  /** Whose mat it is: by default the view's seat, or else the current player. */
  seat?: Seat;
  names?: Names;
  /** The spaces to light, each with what a click on it does. */
  spaces?: Partial<Record<SpaceId, () => void>>;
  /** The same for the boats. */
  sites?: Partial<Record<DiveSite, () => void>>;
}

function targetsOf(clicks: Partial<Record<string, () => void>>): Map<string, Target> {
  return new Map(
    Object.entries(clicks).flatMap(([id, act]) =>
      act ? [[id, { label: say('target.choose'), moves: true, hinted: false, act }]] : [],
    ),
  );
}

/** One player's ocean, as the board draws it. */
export function FinspanMat(props: FinspanMatProps): ReactElement {
  const { G, log = [], seat = G.seat ?? G.currentPlayer, spaces = {}, sites = {} } = props;
  const player = G.players.find((each) => each.seat === seat);
  if (!player) throw new Error(`FinspanMat: this match has no seat ${seat}.`);
  const expansions = inPlay(G, props.expansions);
  const table: MatTable = {
    G,
    expansions,
    cards: cardsFor(G, log),
    playback: NO_PLAYBACK,
    targets: { spaces: targetsOf(spaces), sites: targetsOf(sites), stops: new Map(), aim: {} },
    inspect: () => undefined,
  };
  return (
    <Part {...props} kind={kindOf('fs fs-mat-part', expansions)} css={CSS + cssOf(expansions)}>
      <Expansions.Provider value={expansions}>
        <Ocean table={table} player={player} />
      </Expansions.Provider>
    </Part>
  );
}
