import { memo, type ReactElement } from 'react';
import { keysOf } from '../../../engine/fields';
import { firstFound, repeat } from '../../../engine/lists';
import type { Ability, Cost, FishCard, Gain, Timing } from '../cards/card';
import { sizeOf, ZONES } from '../cards/card';
import { isBaseCondition, type BaseCondition } from '../rules/conditions';
import { useArt } from './added';
import { FishArt } from './art/fish-art';
import { Icon, Icons, type IconName } from './art/icons';
import { isCard, type Fish } from './table';

export const TIMING_NAMES: Readonly<Record<Timing, string>> = {
  whenPlayed: 'When played',
  ifActivated: 'If activated',
  gameEnd: 'Game end',
};

const CONDITIONS: Readonly<Record<BaseCondition, readonly [word: string, ...icons: IconName[]]>> = {
  noTokens: ['if no', 'egg', 'young', 'school'],
  oneConsumed: ['if 1+', 'consume'],
  twoConsumed: ['if 2+', 'consume'],
  threeConsumed: ['if 3+', 'consume'],
  exactlyTwoYoung: ['if just', 'young', 'young'],
  school: ['if', 'school'],
  eggYoungAndSchool: ['if', 'egg', 'young', 'school'],
  deepWater: ['if in', 'deepWater'],
};

export const COST_ICONS: Readonly<Record<keyof Cost, IconName>> = {
  cards: 'card',
  eggs: 'egg',
  young: 'young',
  schools: 'school',
  consume: 'consume',
};

const costIcons = (cost: Cost): IconName[] =>
  keysOf(COST_ICONS).flatMap((part) => repeat(COST_ICONS[part], Number(cost[part] ?? 0)));

function GainIcons({ gain }: { gain: Gain }): ReactElement {
  const art = useArt();
  switch (gain.type) {
    case 'icons':
      return <Icons names={gain.icons} />;
    case 'eggOnEach':
      return (
        <>
          <Icon name="egg" />
          <small>each</small>
          <Icon name={gain.match} />
        </>
      );
    case 'playFish':
      return (
        <>
          <Icon name="playFish" />
          <small>in</small>
          <Icon name={gain.area} />
        </>
      );
    default:
      return <>{art.length > 0 ? art.map(({ Gain }, n) => <Gain key={n} gain={gain} />) : '?'}</>;
  }
}

function AbilityRibbon({ ability }: { ability: Ability }): ReactElement {
  const art = useArt();
  const { condition = '', atLeast = 1 } = 'condition' in ability ? ability : {};
  const [word, ...icons] = isBaseCondition(condition)
    ? CONDITIONS[condition]
    : (firstFound(art, (each) => each.conditions[condition]?.(atLeast)) ?? ['?']);
  return (
    <span className="fs-ability" data-when={ability.when}>
      <span className="fs-timing">
        <Icon name={ability.when} />
        <small>{TIMING_NAMES[ability.when]}</small>
      </span>
      {'gain' in ability ? (
        <span className="fs-gain">
          {ability.allPlayers && <Icon name="allPlayers" />}
          <GainIcons gain={ability.gain} />
        </span>
      ) : (
        <span className="fs-gain">
          <b>+{ability.points}</b>
          <small>{word}</small>
          <Icons names={icons} />
        </span>
      )}
    </span>
  );
}

/** The zones from top to bottom, as in the ocean, with a gap for each that is not the fish's. */
function Habitat({ card: { zones } }: { card: FishCard }): ReactElement {
  return (
    <span className="fs-habitat">
      {ZONES.map((zone) => {
        const own =
          zones.find((each) => each === zone) ??
          (zone === 'midnight' && zones.find((each) => each === 'deepWater'));
        return own ? <Icon key={zone} name={own} /> : <i key={zone} />;
      })}
    </span>
  );
}

/** The face of a card. Once it is `placed`, its cost and zones make room for tokens. */
export const CardFace = /* @__PURE__ */ memo(function CardFace({
  fish,
  placed,
}: {
  fish: Fish;
  placed?: boolean;
}): ReactElement {
  const art = useArt();
  if (!isCard(fish)) {
    return (
      <span className="fs-forage" aria-hidden="true">
        <FishArt fish={fish} />
        <small>
          <span>{fish.name} · </span>
          {fish.lengthCm} cm
        </small>
      </span>
    );
  }
  return (
    <span className="fs-card" data-depth={fish.zones[0]} data-band={fish.band} aria-hidden="true">
      <span className="fs-title">
        <b className="fs-points">{fish.points}</b>
        <span className="fs-name">{fish.name}</span>
        {fish.band && <Icon name={fish.band} />}
      </span>
      <span className="fs-picture">
        {!placed && <Habitat card={fish} />}
        <span className="fs-cost">{!placed && <Icons names={costIcons(fish.cost)} />}</span>
        {!placed && art.map(({ Need }, n) => <Need key={n} card={fish} />)}
        <span className="fs-portrait" data-size={sizeOf(fish.lengthCm)}>
          <FishArt fish={fish} />
        </span>
        <span className="fs-traits">
          <span>
            <Icons names={fish.tags} />
          </span>
          <small>{fish.lengthCm} cm</small>
        </span>
      </span>
      <AbilityRibbon ability={fish.ability} />
    </span>
  );
});
