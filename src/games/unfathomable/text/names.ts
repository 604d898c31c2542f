/** What the things in the box are called. */
import { isOneOf, must } from '../../../engine/lists';
import { player } from '../../../text/names';
import { list, title } from '../../../text/parts';
import { capital, inForm, read, readerOf } from '../../../text/phrase';
import type { Phrase, LocaleOption, Text } from '../../../text/phrase';
import { isDeck, isWater, SPACES, type SpaceId } from '../cards/board';
import type { CharacterPower } from '../cards/cards';
import { CHARACTERS } from '../cards/characters';
import { isStructural, REPAIR_COSTS, RESOURCES, SKILL_TYPES, TRACKS } from '../cards/components';
import type {
  CharacterId,
  DamageId,
  Loyalty,
  MonsterIcon,
  Resource,
  SkillCardId,
  SkillType,
  Title,
  Track,
} from '../cards/components';
import { ADDED_NAMES, isCharacterId, knownCharacters } from '../cards/known';
import { SKILL_CARDS } from '../cards/skill-cards';
import type {
  AddedDamageId,
  AddedSkillType,
  AddedSource,
  AddedStructuralDamage,
} from '../types/added';
import type { Blow, Figure, Source } from '../types/in-progress';
import { addedName } from './added-words';
import { cardName, fixedName, type Context } from './card-names';
import { say } from './messages';

/** Where a piece can be. */
export type Place = SpaceId | 'deep' | 'supply';

type Word = SkillType | Resource | Track;

/** Everything that has a fixed id and a name. */
export type Named = Place | Word | Title | MonsterIcon | Loyalty | DamageId | AddedSource['id'];

/** "the Galley". Its forms are `name` and `at`, and any that a language adds. */
export function placeText(place: Place): Phrase {
  if (!isWater(place) && !isDeck(place)) return say(`place.${place}`);
  return say(isWater(place) ? 'place.water' : 'place.deck', { number: Number(place.slice(-1)) });
}

/** A skill, dial or track inside a sentence. */
export const word = (id: Word): Phrase => (id === 'boon' ? addedName(id) : say(`word.${id}`));

type Added = AddedSkillType | AddedDamageId | AddedStructuralDamage | AddedSource['id'];

const isAdded = (id: string): id is Added => ADDED_NAMES.has(id);

export function nameText(id: Named | CharacterId): Phrase {
  if (isCharacterId(id)) return fixedName(CHARACTERS[id].name);
  if (isAdded(id)) return capital(inForm(addedName(id), 'name'));
  if (isOneOf(SPACES, id) || id === 'deep' || id === 'supply') return inForm(placeText(id), 'name');
  if (isOneOf(SKILL_TYPES, id) || isOneOf(RESOURCES, id) || isOneOf(TRACKS, id))
    return capital(word(id));
  if (!isStructural(id)) return say(`name.${id}`);
  return say('name.structural', { skill: say(`word.${REPAIR_COSTS[id].skill ?? 'any'}`) });
}

/** The name of a space, skill, dial, track, title, monster, loyalty, damage card or character. */
export function displayName(id: Named | CharacterId, options?: LocaleOption): string {
  return read(nameText(id), readerOf(options));
}

/** "2 fuel", "1 soul". */
export const amountOf = (resource: Resource, count: number): Phrase =>
  say(`amount.${resource}`, { count });

/** "2 lore and 1 will". */
export function tallied(skills: readonly SkillType[]): Phrase {
  const count = (skill: SkillType): number => skills.filter((each) => each === skill).length;
  return list(
    [...new Set(skills)].map((skill) =>
      say('amount.skill', { count: count(skill), skill: word(skill) }),
    ),
  );
}

/** "lore 3". */
export function skillValue(id: SkillCardId): Phrase {
  const { type, value } = SKILL_CARDS[id];
  return say('skillValue', { skill: word(type), value });
}

export const skillValues = (ids: readonly SkillCardId[]): Phrase => list(ids.map(skillValue));

/** "Rampage (strength 3)". */
export const skillCardName = (id: SkillCardId): Phrase =>
  say('skillCard', { name: fixedName(SKILL_CARDS[id].name), value: skillValue(id) });

const talentNames = /* @__PURE__ */ new Map<CharacterPower, Phrase>();

/** The name of the ability or feat that has this power. */
export function talentName(power: CharacterPower): Phrase {
  let name = talentNames.get(power);
  if (!name) {
    const talents = knownCharacters().flatMap(({ ability, feat }) => [ability, feat]);
    name = fixedName(
      must(
        talents.find((each) => each.power === power),
        'a talent',
      ).name,
    );
    talentNames.set(power, name);
  }
  return name;
}

export const figureName = (figure: Figure): Phrase =>
  figure === 'deepOne' ? say('deepOne') : (ADDED_NAMES.get(figure) ?? player(figure));

/** "A Deep One attacks Ada". */
export const attackText = (attacker: Figure, target: Figure): Phrase =>
  say('attack', { attacker: figureName(attacker), target: figureName(target) });

const spaceOf = ({ id }: Extract<Source, { type: 'space' }>): SpaceId =>
  id === 'chapel-retreat' ? 'chapel' : id;

export function sourceName(source: Source, context: Context): Text {
  switch (source.type) {
    case 'mythos':
      return cardName('mythos', source.id, context);
    case 'item':
    case 'spell':
    case 'waypoint':
      return cardName(`${source.type}s`, source.id, context);
    case 'skillCard':
      return fixedName(SKILL_CARDS[source.id].name);
    case 'ability':
    case 'feat':
      return fixedName(CHARACTERS[source.id][source.type].name);
    case 'revealEffect':
      return fixedName(CHARACTERS[source.id].reveal.name);
    case 'space':
      return nameText(spaceOf(source));
    case 'title':
      return nameText(source.id);
    case 'rule':
      return say(`rule.${source.id}`);
    default:
      return nameText(source.id);
  }
}

/** A source in the middle of a sentence: "the Chapel", "Coordinated Effort". */
export const causeName = (source: Source, context: Context): Phrase =>
  source.type === 'space' ? placeText(spaceOf(source)) : title(sourceName(source, context));

/** A message's `cause`. A plain action has none, nor has an event of an old log. */
export function because(
  source: Source | undefined,
  context: Context,
): { caused: boolean; cause: Text } {
  const caused = source !== undefined && source.id !== 'action';
  return { caused, cause: caused ? sourceName(source, context) : '' };
}

/** Who or what struck a blow, for a message. */
export function blowOf(
  { attacker, cause }: Blow,
  context: Context,
): { attacked: boolean; attacker: Text; caused: boolean; cause: Text } {
  const attacked = attacker !== undefined;
  return { attacked, attacker: attacked ? figureName(attacker) : '', ...because(cause, context) };
}
