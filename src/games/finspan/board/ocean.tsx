import { Fragment, type ReactElement } from 'react';
import { useWords } from '../../../react';
import { player as seated } from '../../../text/names';
import type { DiveSite } from '../cards/card';
import { DIVE_SITES } from '../cards/card';
import type { BonusStop, DiveStop, Row } from '../cards/mat';
import { DIVE_BONUSES, DIVE_STOPS, SPACES } from '../cards/mat';
import { gainText } from '../text/kinds';
import { siteText, zoneText } from '../text/wording';
import type { FinspanPlayer } from '../types/view';
import { Icon, Icons } from './art/icons';
import { Boat, Scenery, Waves } from './art/scenery';
import { say } from './messages';
import { Piece } from './piece';
import { OceanSpace } from './space';
import type { MatTable } from './table';

interface OceanProps {
  table: MatTable;
  player: FinspanPlayer;
}

const lineOf = (stop: DiveStop): string => (typeof stop === 'number' ? `row${stop}` : stop);

function DiveBoat({ table, player, site }: OceanProps & { site: DiveSite }): ReactElement {
  const t = useWords(say);
  const divers = player.diversSpent.filter((use) => use === site);
  return (
    <Piece
      className="fs-site"
      data-site={site}
      style={{ gridArea: `surface / ${site}` }}
      label={say('boat', { site: siteText(site), dives: divers.length })}
      target={table.targets.sites.get(site)}
    >
      <Boat />
      <span className="fs-sign">
        <Icon name={site} />
        <span>
          {t.rich(say('boat.sign', { site: siteText(site) }), {
            verb: (text) => <span className="fs-verb">{text}</span>,
          })}
        </span>
      </span>
      <span className="fs-aboard">
        <Icons names={divers.map(() => 'diver')} />
      </span>
    </Piece>
  );
}

function Bonus({
  table,
  player,
  site,
  stop,
}: OceanProps & { site: DiveSite; stop: BonusStop }): ReactElement {
  const t = useWords(say);
  const { event } = table.playback;
  const icon = DIVE_BONUSES[site][stop];
  const reaching =
    table.G.dive?.seat === player.seat && table.G.dive.site === site && table.G.dive.bottomBonus;
  const spent = stop === 'bottom' && !player.bottomBonuses.includes(site) && !reaching;
  const earned =
    event?.type === 'bonusEarned' &&
    event.seat === player.seat &&
    event.site === site &&
    event.stop === stop;
  const bottom = stop === 'bottom';
  const gain = gainText({ type: 'icons', icons: [icon] });
  const label = t('bonus', { site: siteText(site), stop: zoneText(stop), gain, spent, bottom });
  return (
    <span
      className="fs-bonus"
      role="img"
      aria-label={label}
      title={label}
      onClick={() => table.inspect({ note: t('sentence', { text: label }) })}
      data-site={site}
      data-spent={spent ? '' : undefined}
      style={{ gridArea: `${stop} / ${site}` }}
    >
      <Icon name={icon} />
      <small>{t('bonus.caption', { spent, bottom, icon: say(`icon.${icon}`) })}</small>
      {earned && <span className="fs-ripple" />}
    </span>
  );
}

/** One line of the mat: a row of spaces, or the bonuses at the top of a zone. */
function Line({ stop, ...props }: OceanProps & { stop: BonusStop | Row }): ReactElement {
  const t = useWords(say);
  if (typeof stop === 'number') {
    return (
      <>
        <span className="fs-depth" style={{ gridArea: `row${stop} / edge` }} aria-hidden="true">
          {stop === 0 && <Icon name="estuary" />}
          {stop === 5 && <Icon name="deepWater" />}
          {stop}
        </span>
        {SPACES.filter(({ row }) => row === stop).map((at) => (
          <OceanSpace key={at.id} {...props} at={at} />
        ))}
      </>
    );
  }
  const { G, expansions } = props.table;
  const sites = expansions.some((each) => each.hidesBonus(G.expansions, stop)) ? [] : DIVE_SITES;
  return (
    <>
      <span className="fs-zone" style={{ gridRow: stop }} aria-hidden="true">
        {stop !== 'bottom' && (
          <>
            <Icon name={stop} />
            <small>{t.read(zoneText(stop))}</small>
          </>
        )}
      </span>
      {sites.map((site) => (
        <Bonus key={site} {...props} site={site} stop={stop} />
      ))}
    </>
  );
}

/** A player's mat, from the boats down to the sea floor. */
export function Ocean(props: OceanProps): ReactElement {
  const t = useWords(say);
  const { table, player } = props;
  const dive = table.G.dive?.seat === player.seat ? table.G.dive : null;
  const stops = [...DIVE_STOPS, ...table.expansions.flatMap(({ art }) => art.stops)];
  return (
    <section
      className="fs-ocean"
      data-seat={player.seat}
      aria-label={t('ocean', { player: seated(player.seat) })}
    >
      <Scenery />
      <span className="fs-sky" />
      {DIVE_SITES.map((site) => (
        <Fragment key={site}>
          <span className="fs-current" data-site={site} style={{ gridColumn: site }} />
          <DiveBoat {...props} site={site} />
        </Fragment>
      ))}
      <Waves />
      {DIVE_STOPS.map((stop) => (
        <Line key={stop} {...props} stop={stop} />
      ))}
      {table.expansions.map(({ name, art: { Mat } }) => (
        <Mat key={name} {...props} />
      ))}
      {dive && stops.includes(dive.stop) && (
        <span
          key={dive.stop}
          className="fs-diver"
          data-stop={dive.stop}
          style={{ gridArea: `${lineOf(dive.stop)} / ${dive.site}` }}
        >
          <Icon name="diver" />
        </span>
      )}
    </section>
  );
}
