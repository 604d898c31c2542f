/** The reefs on the mat, and the coral marks on cards and plaques. */
import { Fragment, type ReactElement } from 'react';
import { useWords } from '../../../../react';
import { Icon, Icons, type IconName } from '../../board/art/icons';
import { COST_ICONS } from '../../board/card';
import { Piece } from '../../board/piece';
import type { MatTable } from '../../board/table';
import { DIVE_SITES, type DiveSite, type FishCard } from '../../cards/card';
import { siteText } from '../../text/wording';
import type { FinspanPlayer, FinspanView } from '../../types/view';
import { FULL_REEF, REEFS } from '../cards/components';
import { EMPTY_REEFS } from '../rules/reefs';
import { say } from '../text/messages';
import { reefFacts } from '../text/words';
import type { ReefGain, Reefs } from '../types';

export const coralIcon = (reef: DiveSite | undefined): IconName => `${reef ?? 'any'}Coral`;

const reefsIn = (G: FinspanView, { seat }: FinspanPlayer): Reefs =>
  G.expansions.sharksAndReefs?.reefs[Number(seat)] ?? EMPTY_REEFS;

export function ReefLine({
  table,
  player,
}: {
  table: MatTable;
  player: FinspanPlayer;
}): ReactElement[] {
  const t = useWords(say);
  const { G, targets, playback } = table;
  const { event } = playback;
  return DIVE_SITES.map((site) => {
    const coral = reefsIn(G, player)[site];
    const { price, bonus } = REEFS[site];
    const label = t('board.reef', { coral, ...reefFacts(site) });
    const target = targets.stops.get(site);
    return (
      <Piece
        key={site}
        className="fs-reef"
        data-reef={site}
        data-full={coral === FULL_REEF ? '' : undefined}
        style={{ gridArea: `reef / ${site}` }}
        label={label}
        readable
        onInspect={(pointing) => table.inspect(pointing ? { note: label } : null)}
        target={target}
        tabIndex={target ? 0 : -1}
      >
        <Icon name={COST_ICONS[price]} />
        <span className="fs-reef-coral">
          {Array.from({ length: FULL_REEF }, (_, n) => (
            <span key={n} data-empty={n < coral ? undefined : ''}>
              <Icon name={coralIcon(site)} />
            </span>
          ))}
        </span>
        <b>+{bonus}</b>
        {event?.type === 'coralAdded' && event.seat === player.seat && event.reef === site && (
          <span key={playback.index} className="fs-ripple" />
        )}
      </Piece>
    );
  });
}

export function ReefSummary({
  G,
  player,
}: {
  G: FinspanView;
  player: FinspanPlayer;
}): ReactElement {
  const t = useWords(say);
  const reefs = reefsIn(G, player);
  return (
    <span className="fs-reef-summary">
      {DIVE_SITES.map((site) => (
        <Fragment key={site}>
          <Icon name={coralIcon(site)} />
          <span className="fathom-unseen">{t('board.coralOf', { reef: siteText(site) })} </span>
          {reefs[site]}{' '}
        </Fragment>
      ))}
    </span>
  );
}

export function Need({ card: { need } }: { card: FishCard }): ReactElement | null {
  if (!need) return null;
  return (
    <span className="fs-need">
      {need.coral}
      <Icon name={coralIcon(need.reef)} />
    </span>
  );
}

export function GainIcons({ gain }: { gain: ReefGain }): ReactElement {
  const t = useWords(say);
  switch (gain.type) {
    case 'playFree':
      return (
        <>
          <Icon name="playFish" />
          <small>{t('ribbon.free', gain)}</small>
          {gain.only && <Icon name={gain.only} />}
          {gain.ifNoCoral && <Icon name="anyCoral" />}
        </>
      );
    case 'playByReef':
      return (
        <>
          <Icon name="playFish" />
          <small>{t('ribbon.by', gain)}</small>
          <Icon name="anyCoral" />
        </>
      );
    case 'twoParts':
      return (
        <>
          <Icons names={gain.first} />
          <small>{t('ribbon.if', gain)}</small>
          <Icon name={coralIcon(gain.reef)} />
          <small>:</small>
          <Icons names={gain.second} />
        </>
      );
  }
}
