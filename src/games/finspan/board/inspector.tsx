import { memo, type ReactElement } from 'react';
import { sizeOf, type FishCard } from '../cards/card';
import { abilityWords, costText } from '../text/card-text';
import { addedWordsOf } from '../text/wording';
import { useArt } from './added';
import { FishArt } from './art/fish-art';
import { Icon, type IconName } from './art/icons';
import { isCard, type Fish, type Table } from './table';
import { whyUnplayable } from './tray';

const KEY: readonly (readonly [IconName, string])[] = [
  ['draw', 'Draw a card'],
  ['recover', 'Recover a discard'],
  ['egg', 'Egg, laid on a fish'],
  ['hatch', 'Hatch an egg'],
  ['young', 'Young'],
  ['school', 'School, of 3 young'],
  ['move', 'Move young or school'],
  ['consume', 'Consume a shorter fish'],
  ['playFish', 'Play another fish'],
  ['allPlayers', 'For all players'],
];

/** What the icons mean. */
export const Legend = /* @__PURE__ */ memo(function Legend(): ReactElement {
  const added = useArt().flatMap(({ legend }) => legend);
  return (
    <ul className="fs-legend" aria-label="What the icons mean">
      {[...KEY, ...added].map(([icon, text]) => (
        <li key={icon}>
          <Icon name={icon} /> {text}
        </li>
      ))}
    </ul>
  );
});

/** The player aid: a turn in two sentences, where there is room for them, and the icons. */
export function PlayerAid(): ReactElement {
  return (
    <div className="fs-aid">
      <p className="fs-heading">
        <b>On your turn</b>
      </p>
      <p>
        <Icon name="playFish" />
        <span>
          <b>Play a fish.</b> Choose a card and a space, then pay the cost at the card’s left.
        </span>
      </p>
      <p>
        <Icon name="diver" />
        <span>
          <b>Or dive.</b> Choose a boat. Your diver collects on the way down.
        </span>
      </p>
      <Legend />
    </div>
  );
}

function factsOf({ cost, zones, band, points, lengthCm, tags }: FishCard): string {
  const home = zones.map((zone) => (zone === 'deepWater' ? 'deep water' : zone)).join(' or ');
  const traits = [`Worth ${points}`, `${lengthCm} cm (${sizeOf(lengthCm)})`, ...tags].join(', ');
  return `Costs ${costText(cost)}. Lives in ${home}${band ? `, ${band} site only` : ''}. ${traits}.`;
}

/** A fish in words, and why it cannot be played, if it cannot. */
export function Inspector({ table, fish }: { table: Table; fish: Fish }): ReactElement {
  const added = addedWordsOf(table);
  const why = whyUnplayable(table, fish.id);
  return (
    <div className="fs-inspector">
      <span className="fs-plate">
        <FishArt fish={fish} />
      </span>
      <p className="fs-heading">
        <b>{fish.name}</b> {isCard(fish) && <i>{fish.latin}</i>}
      </p>{' '}
      {why && <p className="fs-why">{why}</p>}{' '}
      <p>
        {isCard(fish) ? abilityWords(fish.ability, added) : `A forage fish of ${fish.lengthCm} cm.`}
      </p>{' '}
      {isCard(fish) && (
        <p className="fs-facts">
          {[factsOf(fish), ...added.map((each) => each.card(fish))].join(' ')}
        </p>
      )}
    </div>
  );
}
