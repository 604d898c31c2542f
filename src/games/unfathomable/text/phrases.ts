/** The places, people and conditions that effects mention. */
import { list } from '../../../text/parts';
import { inForm, type Phrase } from '../../../text/phrase';
import { OPEN_SPACES, type SpaceId } from '../cards/board';
import type { Skill } from '../cards/components';
import type { Need, Region, SkillCheck } from '../cards/effects';
import { addedName, addedWords } from './added-words';
import type { Context } from './card-names';
import { say } from './messages';
import { nameText, placeText, word } from './names';

/** Whom an effect speaks to. It is "they" inside an effect that picked another player. */
export interface Voice extends Context {
  they: boolean;
}

export function regionText(region: Region, voice: Voice): Phrase {
  switch (region) {
    case 'there':
    case 'yourSpace':
    case 'water':
    case 'deck':
    case 'rooms':
    case 'ship':
    case 'board':
      return say(`region.${region}`, voice);
    default:
      return placeText(region);
  }
}

export function whereabouts(spaces: readonly SpaceId[]): Phrase {
  const outsideBrig =
    !spaces.includes('brig') &&
    spaces.includes('sick-bay') &&
    OPEN_SPACES.every((space) => spaces.includes(space));
  return outsideBrig ? say('region.outsideBrig') : inForm(list(spaces.map(placeText), 'or'), 'at');
}

export function itemRange({ atLeast, atMost }: { atLeast?: number; atMost?: number }): Phrase {
  if (atMost === undefined) return say('items.atLeast', { count: atLeast ?? 0 });
  if (atLeast === undefined) return say('items.atMost', { count: atMost });
  return say('items.between', { least: atLeast, count: atMost });
}

/** "a lore card", "an influence card". */
export const aCardOf = (id: Skill): Phrase => say('aCardOf', { id, skill: word(id) });

/** What follows "if". */
export function needText(need: Need, voice: Voice): Phrase {
  const { they } = voice;
  switch (need.type) {
    case 'holdsItems':
      return say('need.holdsItems', { they, items: itemRange(need) });
    case 'holdsTitle':
      return say('need.holdsTitle', { they, title: nameText(need.title) });
    case 'youAreIn':
      return say('need.youAreIn', { they, where: whereabouts(need.spaces) });
    case 'holdsSkill':
      return say('need.holdsSkill', { they, card: aCardOf(need.skill) });
    case 'passengersInSupply':
    case 'deepOnesInDeep':
    case 'deepOneWithYou':
    case 'undamagedRoom':
      return say.byType('need', { they, ...need });
    default:
      return addedWords(voice, (words) => words.need(need, voice)) ?? addedName(need.type);
  }
}

/** "target 9, lore and will". */
export function checkTerms({
  target,
  supporting,
}: Pick<SkillCheck, 'target' | 'supporting'>): Phrase {
  return say('checkTerms', { target, skills: list(supporting.map(word)) });
}
