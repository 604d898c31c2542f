/** From the Abyss, with what the board needs to draw it. */
import type { ReactElement } from 'react';
import { useWords } from '../../../../react';
import type { AddedArt, UnfathomableBoardExpansion } from '../../board/added';
import { Icon } from '../../board/art/icons';
import { Piece } from '../../board/piece';
import { WIDE } from '../../board/ship-map';
import { useShown } from '../../board/table';
import { placesOf, type Spot } from '../../board/targets';
import type { MythosCard } from '../../cards/cards';
import type { Place } from '../../cards/chart';
import type { UnfathomableOption, UnfathomableView } from '../../types/view';
import { HORROR_TRACK_END } from '../cards/components';
import { fromTheAbyss } from '../index';
import { alliesHeldBy, alliesIn, horrorsIn, horrorsOnBoard } from '../rules/part';
import { say } from '../text/messages';
import type { AbyssSource, AllyId, HorrorCard } from '../types/pieces';
import { abyssIn } from '../view/view';
import css from './abyss.css?inline';
import { ABYSS_LOOKS } from './looks';
import { Miniature } from './miniatures';

const ICONS = {
  boon: 'M12 7a5 5 0 110 10 5 5 0 010-10zM11 0h2v5h-2zM11 19h2v5h-2zM0 11h5v2H0zM19 11h5v2h-5zM3 4.4L4.4 3 8 6.5 6.5 8zM16 17.5l1.5-1.5 3.5 3.6-1.4 1.4zM19.6 3L21 4.4 17.5 8 16 6.5zM6.5 16L8 17.5 4.4 21 3 19.6z',
  ally: 'M12 1a5 5 0 110 10 5 5 0 010-10zM3 23q0-10 9-10t9 10z',
  horror: 'M5 23q-2-7 4-11 6-3 6-6 0-2-2-2t-1 3Q8 7 9 3q2-4 7-2 6 3 3 9-1 3-4 6-2 3 1 7z',
  prelude: 'M5 15a7 7 0 0114 0zM0 17h24v2H0zM5 21h14v2H5zM11 2h2v4h-2z',
};

const horror = (id: HorrorCard): AbyssSource => ({ type: 'horror', id });
const ally = (id: AllyId): AbyssSource => ({ type: 'ally', id });

function Track(): ReactElement {
  const t = useWords(say);
  const abyss = abyssIn(useShown().G);
  const present = horrorsOnBoard(abyss);
  const aside = present.length > 0;
  const at = abyss.horrorTrack;
  return (
    <Piece
      className="uf-track uf-horror-track"
      note={t('board.track.note')}
      label={t('board.track', { aside, at, last: HORROR_TRACK_END })}
      cards={present.map(horror)}
      data-aside={aside ? '' : undefined}
    >
      <i>{t('board.horror')}</i>
      <span className="uf-steps">
        {Array.from({ length: HORROR_TRACK_END + 1 }, (_, step) => (
          <span key={step} data-passed={!aside && step <= at ? '' : undefined} />
        ))}
        {!aside && (
          <b style={{ left: `${(100 * at) / HORROR_TRACK_END}%` }}>
            <Icon name="horror" />
          </b>
        )}
      </span>
      <small>{t('board.spawn', { aside })}</small>
    </Piece>
  );
}

function Supply(): ReactElement {
  const t = useWords(say);
  const { allyDeck: count, providence: amount, preludes } = abyssIn(useShown().G);
  return (
    <>
      <span>
        <Icon name="ally" /> {t.rich(say('board.allies', { count }), WIDE)}
      </span>
      {preludes.length > 0 && (
        <Piece
          className="uf-abyss-note"
          label={t('board.preludes')}
          cards={preludes.map((id) => ({ type: 'prelude', id }))}
        >
          <Icon name="prelude" /> {preludes.length}
        </Piece>
      )}
      {amount > 0 && <strong>{t('board.providence', { amount })}</strong>}
    </>
  );
}

function Icons({ card }: { card: MythosCard }): ReactElement | null {
  const t = useWords(say);
  return card.horror ? (
    <span>
      <Icon name="horror" />
      {t('board.horror')}
    </span>
  ) : null;
}

function piecesAt(G: UnfathomableView, place: Place): AbyssSource[] {
  if (place === 'deep') return [];
  const abyss = abyssIn(G);
  return [
    ...horrorsIn(abyss, [place]).map((each) => horror(each.horror)),
    ...alliesIn(abyss, [place]).map(ally),
  ];
}

function abyssSpots(G: UnfathomableView, option: UnfathomableOption): Spot[] | undefined {
  switch (option.move) {
    case 'rescueFromWater':
    case 'defeatInWater':
      return [`space:${option.args.space}`];
    case 'chooseAlly':
      return option.args.ally === 'top' ? [] : [`card:${option.args.ally}`];
    case 'chooseCard':
    case 'giveCard': {
      const isHeld =
        G.prompt?.kind === 'cards' && (G.prompt.purpose === 'chaos' || G.prompt.purpose === 'give');
      return isHeld ? placesOf(G, option.args.card) : [];
    }
    default:
      return undefined;
  }
}

const ART: AddedArt = {
  css,
  looks: ABYSS_LOOKS,
  icons: ICONS,
  Miniature,
  piecesIn: piecesAt,
  heldBy: (G, { seat }) => alliesHeldBy(abyssIn(G), seat).map(ally),
  Track,
  Supply,
  Icons,
  pieceOf: (event) =>
    'horror' in event ? horror(event.horror) : 'ally' in event ? ally(event.ally) : undefined,
  spotsOf: abyssSpots,
  cardOf: ({ args }) => ('ally' in args && args.ally !== 'top' ? ally(args.ally) : undefined),
  onTable: ['chooseAlly', 'chooseCard', 'giveCard'],
  guide: async () => (await import('../guide')).ABYSS_GUIDE,
};

export const fromTheAbyssWithArt: UnfathomableBoardExpansion = { ...fromTheAbyss, art: ART };
