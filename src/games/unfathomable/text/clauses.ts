/** One clause for each effect that holds no other effects. Each can follow "may" or "must". */
import { list, signed } from '../../../text/parts';
import type { Phrase } from '../../../text/phrase';
import type { BaseEffect, Effect, Effects } from '../cards/effects';
import { cardTitle } from './card-names';
import { say } from './messages';
import { amountOf, nameText, placeText, word } from './names';
import { regionText, type Voice } from './phrases';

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
export type PlainEffect = Exclude<BaseEffect, { type: NestingType }>;
type Of<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

/**
 * How a clause joins others. A `short` one fits in a list. A `long` one has commas or an "and" of
 * its own. A `branching` one has outcomes or a choice, so that its end must be marked.
 */
export type Shape = 'short' | 'long' | 'branching';

export function plainShape(effect: PlainEffect): Shape {
  const longIf = (flag: unknown): Shape => (flag ? 'long' : 'short');
  switch (effect.type) {
    case 'dismissMonarch':
    case 'locusts':
    case 'shrivel':
    case 'spreadMisfortune':
    case 'feast':
      return 'branching';
    case 'spawnApart':
    case 'lureMonarch':
    case 'scatter':
    case 'depose':
    case 'rampage':
    case 'exchange':
    case 'rebuildChaos':
    case 'pickItem':
    case 'burn':
    case 'scout':
    case 'studySpell':
    case 'cast':
    case 'slip':
    case 'repair':
    case 'gate':
    case 'replaceWaypoint':
    case 'volunteers':
    case 'rescueNearby':
      return 'long';
    case 'rouse':
      return longIf(effect.orAnyOne);
    case 'recall':
      return longIf(effect.fromDeepToo);
    case 'jail':
      return longIf(effect.captainToo);
    case 'moveFreely':
      return longIf(effect.fromBrig);
    case 'attack':
      return longIf(effect.bonus !== undefined || effect.reroll);
    default:
      return 'short';
  }
}

function spawnPlace({ place }: Of<'spawn'>, voice: Voice): Phrase {
  switch (place) {
    case 'deep':
      return placeText(place);
    case 'nearestRoom':
    case 'water':
    case 'deck':
    case 'rooms':
    case 'ship':
      return say(`each.${place}`, voice);
    default:
      return regionText(place, voice);
  }
}

function attackClause({ reach, bonus, reroll }: Of<'attack'>, { they }: Voice): Phrase {
  const extras = [
    ...(bonus === 'perEnemy' ? [say('extra.perEnemy')] : []),
    ...(typeof bonus === 'number' ? [say('extra.bonus', { amount: signed(bonus) })] : []),
    ...(reroll ? [say('extra.reroll')] : []),
  ];
  return say('clause.attack', { they, reach, helped: extras.length > 0, extras: list(extras) });
}

export function plainClause(effect: PlainEffect, voice: Voice): Phrase {
  const { they } = voice;
  switch (effect.type) {
    case 'gain':
    case 'lose':
      return say(`clause.${effect.type}`, { amounts: amountOf(effect.resource, effect.amount) });
    case 'advance':
    case 'retreat':
      return say(`clause.${effect.type}`, { track: word(effect.track), steps: effect.steps });
    case 'reset':
      return say('clause.reset', { track: word(effect.track) });
    case 'spawn':
      return say('clause.spawn', { count: effect.count, place: spawnPlace(effect, voice) });
    case 'activate':
      if (effect.icon === 'deepOnes') return say('clause.activateDeepOnes');
      return say('clause.activate', { monarch: nameText(effect.icon) });
    case 'surface':
      return say('clause.surface', { there: effect.to === 'there' });
    case 'moveMonarchs': {
      const { only, to } = effect;
      return say('clause.moveMonarchs', { both: !only, monarch: only ? nameText(only) : '', to });
    }
    case 'lureMonarch':
      return say('clause.lureMonarch', { monarch: nameText(effect.monarch) });
    case 'pushAll':
      return say('clause.pushAll', { place: regionText(effect.from, voice) });
    case 'defeatDeepOnes':
      return say('clause.defeatDeepOnes', { ...effect, place: regionText(effect.place, voice) });
    case 'moveTo': {
      const { place } = effect;
      return say('clause.moveTo', { there: place === 'there', place: regionText(place, voice) });
    }
    case 'loseTitle':
      return say('clause.loseTitle', { title: nameText(effect.title) });
    case 'attack':
      return attackClause(effect, voice);
    case 'discard': {
      const { count } = effect;
      return count === 'all' ? say('clause.discardAll', voice) : say('clause.discard', { count });
    }
    case 'pickItem':
      return say('clause.pickItem', { ...effect, cards: say('top.items', effect) });
    case 'destroyItem':
      return say('clause.destroyItem', { item: cardTitle('items', effect.item, voice) });
    case 'burn':
    case 'scout':
      return say(`clause.${effect.type}`, { ...effect, cards: say(`top.${effect.deck}`, effect) });
    default:
      // The message named after the effect, with the effect's fields as its parameters.
      return say.byType('clause', { they, ...effect });
  }
}
