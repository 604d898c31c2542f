/** A card's words, made from its record so that the two cannot disagree. */

import { counted, listed } from '../../../engine/english';
import { keysOf } from '../../../engine/fields';
import {
  sizeOf,
  type Ability,
  type CardZone,
  type Cost,
  type FishCard,
  type Timing,
} from '../cards/card';
import { AREA_TEXT, conditionText, COST_TEXT, gainText } from './kinds';
import type { AddedWords } from './wording';

const TIMING_TEXT: Record<Timing, string> = {
  whenPlayed: 'When played',
  ifActivated: 'If activated',
  gameEnd: 'Game end',
};

function zoneText(zone: CardZone): string {
  return zone === 'deepWater' ? 'deep water' : zone;
}

export function abilityWords(ability: Ability, added: readonly AddedWords[]): string {
  const timing = TIMING_TEXT[ability.when];
  if ('gain' in ability) {
    return `${timing}${ability.allPlayers ? ', all players' : ''}: ${gainText(ability.gain, added)}.`;
  }
  return `${timing}: ${counted(ability.points, 'point')} if ${conditionText(ability, added)}.`;
}

/** An ability as a sentence: "If activated, all players: draw 1 card." */
export const abilityText = (ability: Ability): string => abilityWords(ability, []);

/** A cost as a phrase: "2 cards and 1 egg", or "nothing". */
export function costText(cost: Cost): string {
  return listed(
    keysOf(COST_TEXT).flatMap((part) => (cost[part] ? COST_TEXT[part](Number(cost[part])) : [])),
  );
}

/** All that a card says, in a few sentences. */
export function cardText(card: FishCard, added: readonly AddedWords[] = []): string {
  const tags = [...new Set(card.tags)].map((tag) => {
    const count = card.tags.filter((each) => each === tag).length;
    return count > 1 ? `${tag} ×${count}` : tag;
  });
  const length = `${card.lengthCm} cm (${sizeOf(card.lengthCm)})`;
  const band = card.band ? `, in ${AREA_TEXT[card.band]} only` : '';
  return [
    `${card.name}: ${[counted(card.points, 'point'), length, ...tags].join(', ')}.`,
    `Costs ${costText(card.cost)}.`,
    `Lives in ${listed(card.zones.map(zoneText), 'or')}${band}.`,
    ...added.flatMap((each) => each.card(card) ?? []),
    abilityWords(card.ability, added),
  ].join(' ');
}
