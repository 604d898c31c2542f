/** What is written on each card, in parts that a board can lay out. */
import { capital, inRow, read, type Phrase, type Reader, type Text } from '../../../text/phrase';
import { isDeck, isWater, RAIL, SEA, type SpaceId } from '../cards/board';
import type { Action, Alternative, Character, ItemCard, MythosCard } from '../cards/cards';
import type {
  CardReaction,
  CharacterPower,
  ItemPower,
  KeptPower,
  SpellPower,
} from '../cards/cards';
import type { SkillCard, SpellCard, Talent, WaypointCard } from '../cards/cards';
import { CHARACTERS, KEEPER_ACTION } from '../cards/characters';
import { isStructural, REPAIR_COSTS } from '../cards/components';
import type { CharacterId, DamageId, Title } from '../cards/components';
import type { SkillCheck } from '../cards/effects';
import { isCharacterId } from '../cards/known';
import { SKILL_CARDS } from '../cards/skill-cards';
import { SPACE_ACTIONS, type SpaceActionId } from '../cards/space-actions';
import type {
  AddedCharacterPower,
  AddedItemPower,
  AddedKeptPower,
  AddedReaction,
  AddedSpellPower,
} from '../types/added';
import type { Source } from '../types/in-progress';
import { addedWords } from './added-words';
import { cardTitle, findCard, fixedName, recordName, type Context } from './card-names';
import { effectsText, neededText, sentence } from './effects';
import { say } from './messages';
import { amountOf, nameText, placeText, skillValue, sourceName, tallied, word } from './names';
import { checkTerms } from './phrases';

/** One paragraph of a card. */
export interface CardPart {
  /** In a combination, `check`, `pass` and `fail` stand for `either`. */
  role:
    | 'check'
    | 'pass'
    | 'partial'
    | 'fail'
    | 'either'
    | 'or'
    | 'icons'
    | 'effect'
    | 'action'
    | 'power'
    | 'skills'
    | 'start'
    | 'ability'
    | 'feat'
    | 'reveal';
  /** Such as "Pass" or "Action, once per turn". It may be empty. */
  heading: string;
  text: string;
}

/** All that is written on a card. */
export interface CardFace {
  name: string;
  /** The line under the name, such as "Weapon" or "The Captain chooses". */
  caption: string;
  parts: CardPart[];
}

/** Names a card: the source of an effect, a character sheet, a title or a damage card. */
export type CardRef =
  | Source
  | { type: 'space'; id: SpaceId }
  | { type: 'character'; id: CharacterId }
  | { type: 'title'; id: Title }
  | { type: 'damage'; id: DamageId };

/** The record of a card. */
export type CardRecord =
  MythosCard | ItemCard | SpellCard | WaypointCard | SkillCard | Character | Talent;

/** An ability that is no action. The rules of each are in rules/. */
export type Power = CardReaction | CharacterPower | ItemPower | KeptPower | SpellPower;

/** A part and a face that have no language yet. */
export interface Part {
  role: CardPart['role'];
  heading: Text;
  text: Text;
}
export interface Face {
  name: Text;
  caption: Text;
  parts: Part[];
}

export const readParts = (parts: readonly Part[], reader: Reader): CardPart[] =>
  parts.map(({ role, heading, text }) => ({
    role,
    heading: read(heading, reader),
    text: read(text, reader),
  }));

export function readFace({ name, caption, parts }: Face, reader: Reader): CardFace {
  return {
    name: read(name, reader),
    caption: read(caption, reader),
    parts: readParts(parts, reader),
  };
}

export const part = (role: Part['role'], heading: Text, text: Text): Part => ({
  role,
  heading,
  text,
});

export const partsText = (parts: readonly Part[]): Phrase =>
  inRow(parts.map((each) => (each.heading ? say('face.part', each) : each.text)));

type AddedPower =
  AddedReaction['use'] | AddedCharacterPower | AddedItemPower | AddedKeptPower | AddedSpellPower;

const powerText = (power: Power, context: Context): Phrase =>
  addedWords(context, (words) => words.power(power, context)) ??
  // A power that no expansion has words for is the base game's, or else shows by its id.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  say(`power.${power as Exclude<Power, AddedPower>}`);

export function abilityParts(
  { action, power }: { action?: Action | undefined; power?: Power | undefined },
  context: Context,
  kept = false,
): Part[] {
  const heading =
    (action && addedWords(context, (words) => words.heading(action, context))) ??
    say('face.action', { once: action?.oncePerTurn, kept });
  return [
    ...(action ? [part('action', heading, neededText(action, context))] : []),
    ...(power ? [part('power', kept ? say('face.kept') : '', powerText(power, context))] : []),
  ];
}

type Stakes = Pick<SkillCheck, 'pass' | 'fail'> & { partial?: SkillCheck['partial'] | null };

/** What a check's outcomes do. For a `label`, the last has no full stop. */
export function stakeParts(
  { pass, partial, fail }: Stakes,
  context: Context,
  label = false,
): Part[] {
  return [
    part('pass', say('face.pass'), effectsText(pass, context)),
    ...(partial
      ? [part('partial', say('face.partial', partial), effectsText(partial.effects, context))]
      : []),
    part('fail', say('face.fail'), effectsText(fail, context, label && fail.length > 0)),
  ];
}

export function checkParts(check: SkillCheck, context: Context, label = false): Part[] {
  const terms = part('check', say('face.check'), sentence(checkTerms(check)));
  return [terms, ...stakeParts(check, context, label)];
}

/** The check that a side of a choice is, if it is nothing else. */
export function soleCheck({
  effects: [first, ...rest],
  needs,
}: Alternative): SkillCheck | undefined {
  return first?.type === 'skillCheck' && rest.length === 0 && !needs?.length ? first : undefined;
}

/** A side of a choice, as a check's parts if it is just a check. */
export function eitherParts(side: Alternative, context: Context): Part[] {
  const check = soleCheck(side);
  return check
    ? checkParts(check, context)
    : [part('either', say('face.either'), neededText(side, context))];
}

function mythosFace(card: MythosCard, context: Context): Face {
  const { crisis, advance, kept = {} } = card;
  const name = recordName('mythos', card);
  const icons = inRow([
    effectsText([{ type: 'activate', icon: card.activate }], context),
    advance === 'either'
      ? say('face.advanceEither')
      : effectsText([{ type: 'advance', track: advance, steps: 1 }], context),
  ]);
  const rest = [...abilityParts(kept, context, true), part('icons', say('face.then'), icons)];
  if (crisis.type === 'skillCheck') {
    return { name, caption: say('face.mythos'), parts: [...checkParts(crisis, context), ...rest] };
  }
  const { chooser } = crisis;
  const who = isCharacterId(chooser) ? nameText(chooser) : say(`who.${chooser}`);
  const or = part('or', say('face.or'), neededText(crisis.or, context));
  const parts = [...eitherParts(crisis.either, context), or, ...rest];
  return { name, caption: say('face.chooses', { who }), parts };
}

function itemFace(item: ItemCard, context: Context): Face {
  const { improves, weapon } = item;
  const name = recordName('items', item);
  const parts = abilityParts(item, context);
  if (!improves) return { name, caption: say(weapon ? 'face.weapon' : 'face.item'), parts };
  const text = say('face.improves', { skill: word(improves) });
  return { name, caption: say('face.improvement'), parts: [part('power', '', text), ...parts] };
}

function spellFace(spell: SpellCard, context: Context): Face {
  const cast = part('effect', '', effectsText(spell.effects, context));
  const parts = [cast, ...abilityParts(spell, context, true)];
  return { name: recordName('spells', spell), caption: say('face.spell'), parts };
}

function skillCardFace(card: SkillCard, context: Context): Face {
  const { name, action, reaction } = card;
  const parts = abilityParts({ action, power: reaction }, context).map((each) =>
    card.wholeStep ? { ...each, heading: say('face.wholeStep') } : each,
  );
  return { name: fixedName(name), caption: capital(skillValue(card.id)), parts };
}

function talentFace(talent: Talent, caption: Text, context: Context): Face {
  const limit = talent.notInBrig ? [part('power', '', say('face.notInBrig'))] : [];
  return {
    name: fixedName(talent.name),
    caption,
    parts: [...abilityParts(talent, context), ...limit],
  };
}

function characterFace(character: Character, context: Context): Face {
  const { ability, feat, reveal } = character;
  const text = (talent: Talent): Phrase => partsText(talentFace(talent, '', context).parts);
  const start = say('face.start', {
    place: placeText(character.start),
    equipped: findCard(context.cards.items, character.item) !== undefined,
    item: cardTitle('items', character.item, context),
  });
  return {
    name: fixedName(character.name),
    caption: fixedName(character.role),
    parts: [
      part('skills', say('face.skills'), sentence(tallied(character.skills))),
      part('start', say('face.starts'), start),
      part('ability', fixedName(ability.name), text(ability)),
      part('feat', say('face.featOf', { name: fixedName(feat.name) }), text(feat)),
      part(
        'reveal',
        say('face.revealOf', { name: fixedName(reveal.name) }),
        effectsText(reveal.effects, context),
      ),
    ],
  };
}

function damageText(id: DamageId): Text {
  if (id === 'fleeing-passengers') return say('face.fleeing');
  if (id === 'fuel-leak' || id === 'flooded-food-stores')
    return say('face.leak', { amount: amountOf(id === 'fuel-leak' ? 'fuel' : 'food', 1) });
  if (!isStructural(id)) return '';
  const { skill, total } = REPAIR_COSTS[id];
  return say('face.structural', { any: !skill, skill: skill ? word(skill) : '', total });
}

export function damageFace(id: DamageId): Face {
  return {
    name: nameText(id),
    caption: say('face.damage'),
    parts: [part('effect', '', damageText(id))],
  };
}

const amend = (card: CardRef | CardRecord, face: Face, context: Context): Face =>
  context.added.reduce((made, words) => words.face(card, made, context), face);

export const recordFace = (card: CardRecord, context: Context): Face =>
  amend(card, faceOfRecord(card, context), context);

export const refFace = (ref: CardRef, context: Context): Face =>
  amend(ref, faceOfRef(ref, context), context);

function faceOfRecord(card: CardRecord, context: Context): Face {
  if ('crisis' in card) return mythosFace(card, context);
  if ('role' in card) return characterFace(card, context);
  if ('value' in card) return skillCardFace(card, context);
  if ('distance' in card) {
    const parts = [part('effect', '', effectsText(card.effects, context))];
    return { name: recordName('waypoints', card), caption: say('face.distance', card), parts };
  }
  if ('effects' in card) return spellFace(card, context);
  return 'id' in card ? itemFace(card, context) : talentFace(card, '', context);
}

function spaceFace(id: SpaceId | SpaceActionId, context: Context): Face {
  const name = nameText(id === 'chapel-retreat' ? 'chapel' : id);
  const face = (...parts: Part[]): Face => ({ name, caption: say('face.space'), parts });
  const plain = (text: Text): Face => face(part('effect', '', text));
  if (id === 'sick-bay') return plain(say('face.sickBay'));
  if (isWater(id)) return plain(say('face.water', { place: placeText(SEA[id].arrow) }));
  if (isDeck(id)) return plain(say('face.deck', { place: placeText(RAIL[id].arrow) }));
  return face(...abilityParts({ action: { ...SPACE_ACTIONS[id], oncePerTurn: true } }, context));
}

function faceOfRef(ref: CardRef, context: Context): Face {
  if (ref.type === 'damage') return damageFace(ref.id);
  if (ref.type === 'space') return spaceFace(ref.id, context);
  if (ref.type === 'character') return characterFace(CHARACTERS[ref.id], context);
  if (ref.type === 'title') {
    const parts =
      ref.id === 'keeper'
        ? abilityParts({ action: KEEPER_ACTION }, context)
        : [part('power', '', say('face.captain'))];
    return { name: nameText(ref.id), caption: say('face.title'), parts };
  }
  const blank: Face = { name: sourceName(ref, context), caption: '', parts: [] };
  switch (ref.type) {
    case 'mythos':
    case 'item':
    case 'spell':
    case 'waypoint': {
      const deck = context.cards[ref.type === 'mythos' ? ref.type : (`${ref.type}s` as const)];
      const card = findCard<CardRecord & { id: string }>(deck, ref.id);
      return card ? recordFace(card, context) : blank;
    }
    case 'skillCard':
      return recordFace(SKILL_CARDS[ref.id], context);
    case 'ability':
      return talentFace(CHARACTERS[ref.id].ability, say('face.ability'), context);
    case 'feat':
      return talentFace(CHARACTERS[ref.id].feat, say('face.feat'), context);
    case 'revealEffect': {
      const text = effectsText(CHARACTERS[ref.id].reveal.effects, context);
      return { ...blank, caption: say('face.reveal'), parts: [part('reveal', '', text)] };
    }
    default:
      return blank;
  }
}
