import { memo, type CSSProperties, type ReactElement } from 'react';
import { keysOf } from '../../../engine/fields';
import { firstFound, repeat } from '../../../engine/lists';
import { useWords } from '../../../react';
import type { Phrase } from '../../../text/phrase';
import type { Ability, Cost, FishCard, Gain } from '../cards/card';
import { sizeOf, ZONES } from '../cards/card';
import { isBaseCondition, type BaseCondition } from '../rules/conditions';
import { fishName } from '../text/describe';
import { timingText } from '../text/wording';
import { useArt, useExpansions } from './added';
import { FishArt } from './art/fish-art';
import { Icon, Icons, type IconName } from './art/icons';
import { say } from './messages';
import { isCard, type Fish } from './table';

const CONDITIONS: Readonly<
  Record<BaseCondition, () => readonly [word: Phrase, ...icons: IconName[]]>
> = {
  noTokens: () => [say('ribbon.ifNo'), 'egg', 'young', 'school'],
  oneConsumed: () => [say('ribbon.ifAtLeast', { count: 1 }), 'consume'],
  twoConsumed: () => [say('ribbon.ifAtLeast', { count: 2 }), 'consume'],
  threeConsumed: () => [say('ribbon.ifAtLeast', { count: 3 }), 'consume'],
  exactlyTwoYoung: () => [say('ribbon.ifJust'), 'young', 'young'],
  school: () => [say('ribbon.if'), 'school'],
  eggYoungAndSchool: () => [say('ribbon.if'), 'egg', 'young', 'school'],
  deepWater: () => [say('ribbon.ifIn'), 'deepWater'],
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
  const t = useWords(say);
  const art = useArt();
  switch (gain.type) {
    case 'icons':
      return <Icons names={gain.icons} />;
    case 'eggOnEach':
      return (
        <>
          <Icon name="egg" />
          <small>{t('ribbon.each')}</small>
          <Icon name={gain.match} />
        </>
      );
    case 'playFish':
      return (
        <>
          <Icon name="playFish" />
          <small>{t('ribbon.in')}</small>
          <Icon name={gain.area} />
        </>
      );
    default:
      return <>{art.length > 0 ? art.map(({ Gain }, n) => <Gain key={n} gain={gain} />) : '?'}</>;
  }
}

function AbilityRibbon({ ability }: { ability: Ability }): ReactElement {
  const t = useWords(say);
  const art = useArt();
  const { condition = '', atLeast = 1 } = 'condition' in ability ? ability : {};
  const [word, ...icons] = isBaseCondition(condition)
    ? CONDITIONS[condition]()
    : (firstFound(art, (each) => each.conditions[condition]?.(atLeast)) ?? ['?']);
  return (
    <span className="fs-ability" data-when={ability.when}>
      <span className="fs-timing">
        <Icon name={ability.when} />
        <small>{t.read(timingText(ability.when))}</small>
      </span>
      {'gain' in ability ? (
        <span className="fs-gain">
          {ability.allPlayers && <Icon name="allPlayers" />}
          <GainIcons gain={ability.gain} />
        </span>
      ) : (
        <span className="fs-gain">
          <b>+{ability.points}</b>
          <small>{t.read(word)}</small>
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
  const t = useWords(say);
  const art = useArt();
  const name = t.read(fishName(fish, useExpansions()));
  const length = t('cm', { cm: fish.lengthCm });
  if (!isCard(fish)) {
    return (
      <span className="fs-forage" aria-hidden="true">
        <FishArt fish={fish} />
        <small>
          <span>{name} · </span>
          {length}
        </small>
      </span>
    );
  }
  const letters: CSSProperties & { '--letters': number } = { '--letters': name.length };
  return (
    <span className="fs-card" data-depth={fish.zones[0]} data-band={fish.band} aria-hidden="true">
      <span className="fs-title">
        <b className="fs-points">{fish.points}</b>
        <span className="fs-name">
          <span style={letters}>{name}</span>
        </span>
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
          <small>{length}</small>
        </span>
      </span>
      <AbilityRibbon ability={fish.ability} />
    </span>
  );
});
