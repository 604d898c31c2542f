import { Fragment, type ReactElement } from 'react';
import type { DiveSite } from '../cards/card';
import { DIVE_SITES } from '../cards/card';
import type { BonusStop, DiveStop, Row } from '../cards/mat';
import { DIVE_BONUSES, DIVE_STOPS, SPACES } from '../cards/mat';
import type { FinspanPlayer } from '../types/view';
import { Icon, Icons } from './art/icons';
import { Boat, Scenery, Waves } from './art/scenery';
import { Piece } from './piece';
import { OceanSpace } from './space';
import type { MatTable } from './table';

interface OceanProps {
  table: MatTable;
  player: FinspanPlayer;
}

const lineOf = (stop: DiveStop): string => (typeof stop === 'number' ? `row${stop}` : stop);

function DiveBoat({ table, player, site }: OceanProps & { site: DiveSite }): ReactElement {
  const divers = player.diversSpent.filter((use) => use === site);
  return (
    <Piece
      className="fs-site"
      data-site={site}
      style={{ gridArea: `surface / ${site}` }}
      label={`The ${site} dive site. Dives this week: ${divers.length}.`}
      target={table.targets.sites.get(site)}
    >
      <Boat />
      <span className="fs-sign">
        <Icon name={site} />
        <span>
          <span className="fs-verb">Dive </span>
          {site}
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
  const when =
    stop === 'bottom' ? 'on the first dive here each week' : 'with a fish in this zone of the site';
  const label = `The ${site} ${stop} bonus: ${icon}, ${spent ? 'used this week' : when}`;
  return (
    <span
      className="fs-bonus"
      role="img"
      aria-label={label}
      title={label}
      onClick={() => table.inspect({ note: `${label}.` })}
      data-site={site}
      data-spent={spent ? '' : undefined}
      style={{ gridArea: `${stop} / ${site}` }}
    >
      <Icon name={icon} />
      <small>{spent ? 'used' : stop === 'bottom' ? `${icon}, 1st dive` : icon}</small>
      {earned && <span className="fs-ripple" />}
    </span>
  );
}

/** One line of the mat: a row of spaces, or the bonuses at the top of a zone. */
function Line({ stop, ...props }: OceanProps & { stop: BonusStop | Row }): ReactElement {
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
            <small>{stop}</small>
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
  const { table, player } = props;
  const dive = table.G.dive?.seat === player.seat ? table.G.dive : null;
  const stops = [...DIVE_STOPS, ...table.expansions.flatMap(({ art }) => art.stops)];
  return (
    <section
      className="fs-ocean"
      data-seat={player.seat}
      aria-label={`The ocean of ${table.state.nameOf(player.seat)}`}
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
