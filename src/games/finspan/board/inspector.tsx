import { memo, type ReactElement } from 'react';
import { BOLD, useWords } from '../../../react';
import { inRow } from '../../../text/phrase';
import { abilityWords, termsText, traitsText } from '../text/card-text';
import { fishName } from '../text/describe';
import { addedWordsOf } from '../text/wording';
import { useArt } from './added';
import { FishArt } from './art/fish-art';
import { Icon } from './art/icons';
import { say } from './messages';
import { isCard, type Fish, type Table } from './table';
import { whyUnplayable } from './tray';

const KEY = [
  'draw',
  'recover',
  'egg',
  'hatch',
  'young',
  'school',
  'move',
  'consume',
  'playFish',
  'allPlayers',
] as const;

/** What the icons mean. */
export const Legend = /* @__PURE__ */ memo(function Legend(): ReactElement {
  const t = useWords(say);
  const added = useArt().flatMap(({ legend }) => legend);
  return (
    <ul className="fs-legend" aria-label={t('legend')}>
      {[...KEY.map((icon) => [icon, say(`legend.${icon}`)] as const), ...added].map(
        ([icon, text]) => (
          <li key={icon}>
            <Icon name={icon} /> {t.read(text)}
          </li>
        ),
      )}
    </ul>
  );
});

/** The player aid: a turn in two sentences, where there is room for them, and the icons. */
export function PlayerAid(): ReactElement {
  const t = useWords(say);
  return (
    <div className="fs-aid">
      <p className="fs-heading">
        <b>{t('aid.heading')}</b>
      </p>
      <p>
        <Icon name="playFish" />
        <span>{t.rich(say('aid.play'), BOLD)}</span>
      </p>
      <p>
        <Icon name="diver" />
        <span>{t.rich(say('aid.dive'), BOLD)}</span>
      </p>
      <Legend />
    </div>
  );
}

/** A fish in words, and why it cannot be played, if it cannot. */
export function Inspector({ table, fish }: { table: Table; fish: Fish }): ReactElement {
  const t = useWords(say);
  const added = addedWordsOf(table);
  const why = whyUnplayable(table, fish.id);
  const name = t.read(fishName(fish, table.expansions));
  return (
    <div className="fs-inspector">
      <span className="fs-plate">
        <FishArt fish={fish} />
      </span>
      <p className="fs-heading">
        <b>{name}</b> {isCard(fish) && fish.latin !== name && <i>{fish.latin}</i>}
      </p>{' '}
      {why && <p className="fs-why">{why}</p>}{' '}
      <p>
        {isCard(fish)
          ? t.read(abilityWords(fish.ability, added))
          : t('forage', { cm: fish.lengthCm })}
      </p>{' '}
      {isCard(fish) && (
        <p className="fs-facts">
          {t.read(inRow([termsText(fish, added), say('sentence', { text: traitsText(fish) })]))}
        </p>
      )}
    </div>
  );
}
