/** The board's parts, for a UI that wants one without the rest. */
import type { LogEntry } from 'boardgame.io';
import type { ReactElement, ReactNode } from 'react';
import { nameOf } from '../../../text/names';
import type { Names } from '../../../text/phrase';
import { NO_PLAYBACK, Part, type PartOptions } from '../../../react';
import type { SpaceId } from '../cards/board';
import { customCardsOf } from '../game';
import type { CardRef, DescribeOptions } from '../text';
import { contextOf, expansionsIn } from '../text/texts';
import type { UnfathomableView } from '../types/view';
import { keepArt, type ArtOptions } from './added';
import { FaceIn } from './cards';
import { Gauges } from './gauges';
import { say } from './messages';
import { ShipMap } from './ship-map';
import CSS from './styles/index.css?inline';
import { ShownContext, type Shown } from './table';

export interface UnfathomableCardProps extends PartOptions, DescribeOptions {
  /** As `cardFace` takes it, such as `{ type: 'mythos', id: 'M07' }`. */
  card: CardRef;
}

export interface UnfathomableDialsProps extends PartOptions, ArtOptions {
  G: UnfathomableView;
  /** The client's log, which brings a match's own cards. */
  log?: readonly LogEntry[];
}

export interface UnfathomableShipProps extends UnfathomableDialsProps {
  names?: Names;
  /** The spaces to light, each with what a click on it does. */
  spaces?: Partial<Record<SpaceId, () => void>>;
}

function Alone(props: UnfathomableShipProps & { kind: string; children: ReactNode }): ReactElement {
  const { G, log = [], names, locale, spaces = {}, children } = props;
  const css = CSS + keepArt(props.expansions);
  const expansions = expansionsIn(G);
  const clicks = new Map(Object.entries(spaces).map(([id, act]) => [`space:${id}`, act]));
  const shown: Shown = {
    G,
    words: {
      names,
      locale,
      expansions,
      ...contextOf(customCardsOf(log), expansions),
    },
    state: { prompt: null, nameOf: (seat) => nameOf(seat, { names, locale }) },
    playback: NO_PLAYBACK,
    targets: {
      at(spot) {
        const act = clicks.get(spot);
        return act && { label: say('target.choose'), answers: true, hinted: false, act };
      },
    },
    read: () => undefined,
  };
  return (
    <Part {...props} css={css}>
      <ShownContext.Provider value={shown}>{children}</ShownContext.Provider>
    </Part>
  );
}

/** Any card, character sheet or space, with all its text. */
export function UnfathomableCard(props: UnfathomableCardProps): ReactElement {
  return (
    <Part {...props} kind="uf uf-card-part" css={CSS + keepArt(props.expansions)}>
      <FaceIn card={props.card} words={props} />
    </Part>
  );
}

/** The ship and the sea, with every figure on them. */
export function UnfathomableShip(props: UnfathomableShipProps): ReactElement {
  return (
    <Alone {...props} kind="uf uf-ship-part">
      <ShipMap />
    </Alone>
  );
}

/** The four dials, the two tracks and the distance. */
export function UnfathomableDials(props: UnfathomableDialsProps): ReactElement {
  return (
    <Alone {...props} kind="uf uf-dials-part">
      <Gauges />
    </Alone>
  );
}
