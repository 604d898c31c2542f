/** One clause for each effect that holds no other effects. Each starts with a bare verb. */
import { counted } from '../../../engine/english';
import type { CardEffect, CharacterEffect, Effect, Effects, MonsterEffect } from '../cards/effects';
import { signed } from './grammar';
import { amountOf, cardName, DECK_NOUNS, displayName } from './names';
import { inRegion, OPEN_SPACE, spotName, type Voice } from './phrases';

type NestingType =
  | Extract<Effect, { effects: Effects }>['type']
  | 'skillCheck'
  | 'roll'
  | 'choose'
  | 'if'
  | 'damage'
  | 'defeatAll'
  | 'rescueAny';

/** An effect that holds no other effects. */
export type PlainEffect = Exclude<Effect, { type: NestingType }>;
type Of<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

const EACH_SPACE: Readonly<Partial<Record<Of<'spawn'>['place'], string>>> = {
  water: 'each water space',
  deck: 'each deck space',
  rooms: 'each room',
  ship: `each ${OPEN_SPACE}`,
};

function spawnClause({ count, place }: Of<'spawn'>, voice: Voice): string {
  const spawn = `spawn ${counted(count, 'Deep One')}`;
  if (place === 'deep') return `${spawn} in the Deep`;
  if (place === 'nearestRoom') return `${spawn} in the room nearest ${voice.your} space`;
  const each = EACH_SPACE[place];
  return `${spawn} ${each ? `in ${each}` : inRegion(place, voice)}`;
}

function attackClause({ reach, bonus, reroll }: Of<'attack'>, { your }: Voice): string {
  const attack = `attack an enemy in ${reach === 'here' ? `${your} space` : 'an adjacent space'}`;
  const extras = [
    bonus === 'perEnemy' && '+1 for each enemy there',
    typeof bonus === 'number' && `${signed(bonus)} to the roll`,
    reroll && 'one optional reroll',
  ].filter(Boolean);
  return extras.length > 0 ? `${attack}, with ${extras.join(' and ')}` : attack;
}

function monsterClause(effect: MonsterEffect, voice: Voice): string {
  const { your } = voice;
  switch (effect.type) {
    case 'spawn':
      return spawnClause(effect, voice);
    case 'spawnApart':
      return `pick ${counted(effect.count, 'different water space')} and spawn 1 Deep One in each`;
    case 'activate':
      return `activate ${effect.icon === 'deepOnes' ? 'the ' : ''}${displayName(effect.icon)}`;
    case 'rouse':
      return `activate each Deep One in ${your} space${effect.orAnyOne ? ', or 1 Deep One in any space' : ''}`;
    case 'surface':
      return `move every monster in the Deep ${effect.to ?? 'to a rolled water space at the front'}`;
    case 'moveMonarchs':
      return `move ${effect.only ? displayName(effect.only) : 'both monarchs'} ${effect.to === 'deep' ? 'to the Deep' : 'there'}`;
    case 'lureMonarch':
      return `move ${displayName(effect.monarch)} to an adjacent water space, or not`;
    case 'dismissMonarch':
      return `pick a monarch in the water, discard a lore card and roll, adding its value: on 7 or more the monarch goes to the Deep; otherwise ${voice.you} may move it to an adjacent water space`;
    case 'pushAll':
      return `move all Deep Ones ${inRegion(effect.from, voice)} to one adjacent space`;
    case 'pushEach':
      return `move ${effect.optional ? 'any' : 'each'} of the Deep Ones on the ship to a space adjacent to it`;
    case 'washOverboard':
      return 'move each Deep One on deck to the water beside it';
    case 'recall':
      return `return every Deep One on the board${effect.fromDeepToo ? ' and in the Deep' : ''} to the supply`;
    case 'defeatDeepOnes':
      return `defeat ${counted(effect.count, 'Deep One')} ${inRegion(effect.place, voice)}`;
    case 'locusts':
      return 'roll the die: lose 1 food on 5 or more, and in any case defeat as many Deep Ones on the board as the result';
  }
}

function characterClause(effect: PlainEffect & CharacterEffect, voice: Voice): string {
  const { you, your } = voice;
  switch (effect.type) {
    case 'moveTo':
      return effect.place === 'there' ? 'move there' : `move to ${spotName(effect.place, voice)}`;
    case 'moveFreely':
      return `${effect.fromBrig ? 'leave the Brig and move to' : 'move to'} ${effect.among === 'adjacent' ? 'an adjacent' : 'any'} ${effect.among === 'deck' ? 'deck space' : OPEN_SPACE}`;
    case 'scatter':
      return `move any of the characters and Deep Ones there, each to any ${OPEN_SPACE}`;
    case 'jail':
      return `go to the Brig${effect.captainToo ? ', along with whoever is the Captain' : ''}`;
    case 'depose':
      return 'go to the Brig, and make the lowest free human in the line of succession the Captain';
    case 'loseTitle':
      return `give up the ${displayName(effect.title)} title`;
    case 'defeatYou':
      return 'suffer a defeat';
    case 'attack':
      return attackClause(effect, voice);
    case 'shrivel':
      return 'pick an enemy in any space and roll, with +2 against a Deep One: 6 or more defeats it';
    case 'useWeapon':
      return `use the action of one of ${your} weapons`;
    case 'rampage':
      return `make up to 4 attacks without a weapon, or use one of ${your} weapons up to 3 times`;
    case 'extraActions':
      return `gain ${counted(effect.count, 'action')}`;
    case 'actNow':
      return 'take 1 action now';
    case 'showLoyalty':
      return `show you ${your} loyalty cards in secret`;
    case 'spreadMisfortune':
      return `draw a mythos card and resolve its crisis alone: ${you} make every choice, any skill check fails, and the card is not kept`;
  }
}

function topCards(count: number, noun: string): string {
  return `the top ${count === 1 ? noun : counted(count, noun)}`;
}

function cardClause(effect: CardEffect, voice: Voice): string {
  const { your } = voice;
  switch (effect.type) {
    case 'draw':
      return `draw ${counted(effect.count, 'skill card')} ${effect.from === 'plain' ? 'of any type but treachery' : `from ${your} skill set`}`;
    case 'feast':
      return 'draw 1 to 5 skill cards of any type but treachery, then roll: below the number drawn, lose 1 food';
    case 'discard':
      return `discard ${effect.count === 'all' ? `${your} hand` : counted(effect.count, 'skill card')}`;
    case 'exchange':
      return 'discard 1 to 5 skill cards and draw as many of any one type but treachery';
    case 'taint':
      return `shuffle ${counted(effect.count, 'treachery card')} into the chaos deck`;
    case 'rebuildChaos':
      return 'discard the chaos deck face up and build a new one';
    case 'gainItem':
      return 'gain the top item of the deck';
    case 'pickItem':
      return `look at ${topCards(effect.count, 'item')}, gain one and ${effect.rest === 'bottom' ? `put the ${effect.count === 2 ? 'other' : 'rest'} on the bottom` : 'shuffle the rest back in'}`;
    case 'loseItems':
      return `lose ${{ one: 'one', all: 'all', allButOne: 'all but one' }[effect.which]} of ${your} items`;
    case 'destroyItem':
      return `remove ${cardName('items', effect.item, voice)} from the game if anyone holds it`;
    case 'giveItem':
      return `give one of ${your} items to another human in ${your} space`;
    case 'stealItem':
      return `take an item from a human in ${your} space`;
    case 'burn':
      return `remove ${topCards(effect.count, DECK_NOUNS[effect.deck])} from the game, unseen`;
    case 'scout':
      return `look at ${topCards(effect.count, DECK_NOUNS[effect.deck])}, leave one on top and put the ${effect.count === 2 ? 'other' : 'rest'} on the bottom`;
    case 'studySpell':
      return 'look at the top spell, and leave it or put it on the bottom';
    case 'cast':
      return 'look at the top 2 spells, cast one and put the other on the bottom';
    case 'castTop':
      return 'cast the top spell';
    case 'keep':
      return 'keep this card';
    case 'discardThis':
      return 'give up this card';
  }
}

export function plainClause(effect: PlainEffect, voice: Voice): string {
  switch (effect.type) {
    case 'gain':
    case 'lose':
      return `${effect.type} ${amountOf(effect.resource, effect.amount)}`;
    case 'advance':
      return `advance the ${effect.track} track by ${effect.steps}`;
    case 'retreat':
      return `move the ${effect.track} track back by ${effect.steps}`;
    case 'reset':
      return `reset the ${effect.track} track`;
    case 'slip':
      return `move the travel track back by ${effect.times}, losing 1 fuel ${effect.times === 1 ? 'if' : 'for each step that'} it cannot move`;
    case 'repair':
      return `repair ${voice.your} room at no cost, if no Deep One or revealed traitor is there`;
    case 'gate':
      return 'look at the top 2 waypoints, resolve one and put the other on the bottom (this never ends the voyage)';
    case 'replaceWaypoint':
      return 'remove this waypoint from the game and resolve the top one instead';
    case 'risk':
      return `risk ${counted(effect.count, 'passenger')}`;
    case 'volunteers':
      return `risk 1 to ${effect.most} passengers and defeat as many Deep Ones on the ship`;
    case 'rescueNearby':
      return `rescue every passenger in ${voice.your} space and the adjacent ones`;
    case 'defeatPassenger':
      return `defeat 1 passenger ${{ supply: 'in the supply', deck: 'on deck', anywhere: 'on deck or in the supply' }[effect.place]}`;
    case 'spawn':
    case 'spawnApart':
    case 'activate':
    case 'rouse':
    case 'surface':
    case 'moveMonarchs':
    case 'lureMonarch':
    case 'dismissMonarch':
    case 'pushAll':
    case 'pushEach':
    case 'washOverboard':
    case 'recall':
    case 'defeatDeepOnes':
    case 'locusts':
      return monsterClause(effect, voice);
    case 'moveTo':
    case 'moveFreely':
    case 'scatter':
    case 'jail':
    case 'depose':
    case 'loseTitle':
    case 'defeatYou':
    case 'attack':
    case 'shrivel':
    case 'useWeapon':
    case 'rampage':
    case 'extraActions':
    case 'actNow':
    case 'showLoyalty':
    case 'spreadMisfortune':
      return characterClause(effect, voice);
    default:
      return cardClause(effect, voice);
  }
}
