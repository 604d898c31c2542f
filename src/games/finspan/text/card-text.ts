/** A card's words, made from its record so that the two cannot disagree. */
import { list } from '../../../text/parts';
import {
  inRow,
  read,
  readerOf,
  type Phrase,
  type LocaleOption,
  type Text,
} from '../../../text/phrase';
import { sizeOf, type Ability, type Cost, type FishCard } from '../cards/card';
import type { CostKind } from '../types/moves';
import { areaText, conditionText, gainText } from './kinds';
import { say } from './messages';
import { amountText, type AddedWords } from './wording';

export function abilityWords(ability: Ability, added: readonly AddedWords[]): Phrase {
  const timing = say(`timing.${ability.when}`);
  if ('gain' in ability) {
    const gain = gainText(ability.gain, added);
    return say('card.ability', { timing, allPlayers: ability.allPlayers, gain });
  }
  const condition = conditionText(ability, added);
  return say('card.points', { timing, points: ability.points, condition });
}

/** An ability as a sentence: "If activated, all players: draw 1 card." */
export function abilityText(ability: Ability, options?: LocaleOption): string {
  return read(abilityWords(ability, []), readerOf(options));
}

function costWords(cost: Cost): Phrase {
  const paid = (kind: CostKind): Phrase[] => (cost[kind] ? [amountText(cost[kind], kind)] : []);
  const parts: Record<keyof Cost, Phrase[]> = {
    cards: paid('cards'),
    eggs: paid('eggs'),
    young: paid('young'),
    schools: paid('schools'),
    consume: cost.consume ? [say('amount.consume')] : [],
  };
  return list(Object.values(parts).flat());
}

/** A cost as a phrase: "2 cards and 1 egg", or "nothing". */
export function costText(cost: Cost, options?: LocaleOption): string {
  return read(costWords(cost), readerOf(options));
}

/** "3 points, 80 cm (medium), predator". */
export function traitsText({ points, lengthCm, tags }: FishCard): Phrase {
  const length = say('card.length', { cm: lengthCm, size: say(`trait.${sizeOf(lengthCm)}`) });
  const counted = [...new Set(tags)].map((tag) => {
    const count = tags.filter((each) => each === tag).length;
    return say('card.tags', { tag: say(`trait.${tag}`), count });
  });
  return inRow([amountText(points, 'points'), length, ...counted], ', ');
}

/** What it costs, where it lives, and what else it needs. */
export function termsText(card: FishCard, added: readonly AddedWords[]): Phrase {
  const zones = list(
    card.zones.map((zone) => say(`zone.${zone}`)),
    'or',
  );
  return inRow([
    say('card.cost', { cost: costWords(card.cost) }),
    card.band
      ? say('card.habitatInBand', { zones, area: areaText(card.band) })
      : say('card.habitat', { zones }),
    ...added.map((each) => each.card(card)),
  ]);
}

/** All that a card says, in a few sentences. */
export function cardText(card: FishCard, name: Text, added: readonly AddedWords[]): Phrase {
  return inRow([
    say('card.heading', { name, facts: traitsText(card) }),
    termsText(card, added),
    abilityWords(card.ability, added),
  ]);
}
