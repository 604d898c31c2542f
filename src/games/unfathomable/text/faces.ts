/** What is written on each card, in parts that a board can lay out. */
import type {
  Action,
  Alternative,
  Character,
  ItemCard,
  MythosCard,
  SkillCard,
  SpellCard,
  Talent,
  WaypointCard,
} from '../cards/cards';
import { isDeck, isWater, RAIL, SEA, type SpaceId } from '../cards/board';
import { CHARACTERS, KEEPER_ACTION } from '../cards/characters';
import { REPAIR_COSTS, type CharacterId, type DamageId, type Title } from '../cards/components';
import type { SkillCheck } from '../cards/effects';
import { SKILL_CARDS } from '../cards/skill-cards';
import { SPACE_ACTIONS, type SpaceActionId } from '../cards/space-actions';
import type { Source } from '../types/in-progress';
import { effectsText, neededText } from './effects';
import { capital, sentence, tallied } from './grammar';
import {
  displayName,
  findCard,
  inPlace,
  placeName,
  skillValue,
  sourceName,
  cardName,
  type Context,
} from './names';
import { checkTerms } from './phrases';
import { POWERS, type Power } from './powers';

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

const part = (role: CardPart['role'], heading: string, text: string): CardPart => ({
  role,
  heading,
  text,
});

export function partsText(parts: readonly CardPart[]): string {
  return parts.map(({ heading, text }) => (heading ? `${heading}: ${text}` : text)).join(' ');
}

export function abilityParts(
  { action, power }: { action?: Action | undefined; power?: Power | undefined },
  context: Context,
): CardPart[] {
  const heading = action?.oncePerTurn ? 'Action, once per turn' : 'Action';
  return [
    ...(action ? [part('action', heading, neededText(action, context))] : []),
    ...(power ? [part('power', '', POWERS[power])] : []),
  ];
}

function checkParts(check: SkillCheck, context: Context): CardPart[] {
  const { partial } = check;
  return [
    part('check', 'Skill check', sentence(checkTerms(check))),
    part('pass', 'Pass', effectsText(check.pass, context)),
    ...(partial
      ? [part('partial', `${partial.from} or more`, effectsText(partial.effects, context))]
      : []),
    part('fail', 'Fail', effectsText(check.fail, context)),
  ];
}

/** A side of a choice, as a check's parts if it is just a check. */
export function eitherParts(side: Alternative, context: Context): CardPart[] {
  const [first] = side.effects;
  if (first?.type === 'skillCheck' && side.effects.length === 1 && !side.needs?.length) {
    return checkParts(first, context);
  }
  return [part('either', 'Either', neededText(side, context))];
}

function mythosFace(card: MythosCard, context: Context): CardFace {
  const { name, crisis, kept = {} } = card;
  const track = card.advance === 'either' ? 'travel or the ritual' : card.advance;
  const activate = effectsText([{ type: 'activate', icon: card.activate }], context);
  const rest = [
    ...abilityParts(kept, context).map((each) => ({
      ...each,
      heading: each.heading ? `${each.heading}, while kept` : 'While kept',
    })),
    part('icons', 'Then', `${activate} Advance the ${track} track by 1.`),
  ];
  if (crisis.type === 'skillCheck') {
    return { name, caption: 'Mythos', parts: [...checkParts(crisis, context), ...rest] };
  }
  const { chooser } = crisis;
  const the = chooser === 'captain' || chooser === 'keeper' ? 'The ' : '';
  const who = chooser === 'currentPlayer' ? 'The current player' : the + displayName(chooser);
  const or = part('or', 'Or', neededText(crisis.or, context));
  return {
    name,
    caption: `${who} chooses`,
    parts: [...eitherParts(crisis.either, context), or, ...rest],
  };
}

function itemFace(item: ItemCard, context: Context): CardFace {
  const { name, improves, weapon } = item;
  const parts = abilityParts(item, context);
  if (!improves) return { name, caption: weapon ? 'Weapon' : 'Item', parts };
  const text = `While this is your active improvement, your skill set has 1 more ${improves} card.`;
  return { name, caption: 'Improvement', parts: [part('power', '', text), ...parts] };
}

function spellFace({ name, effects, power }: SpellCard, context: Context): CardFace {
  const kept = power ? [part('power', 'While kept', POWERS[power])] : [];
  return {
    name,
    caption: 'Spell',
    parts: [part('effect', '', effectsText(effects, context)), ...kept],
  };
}

function skillCardFace(card: SkillCard, context: Context): CardFace {
  const { name, action, reaction } = card;
  const parts = abilityParts({ action, power: reaction }, context).map((each) =>
    card.wholeStep ? { ...each, heading: 'Instead of all your actions' } : each,
  );
  return { name, caption: capital(skillValue(card.id)), parts };
}

function talentFace(talent: Talent, caption: string, context: Context): CardFace {
  const limit = talent.notInBrig ? [part('power', '', 'Not in the Brig.')] : [];
  return { name: talent.name, caption, parts: [...abilityParts(talent, context), ...limit] };
}

function characterFace(character: Character, context: Context): CardFace {
  const { ability, feat, reveal } = character;
  const text = (talent: Talent): string => partsText(talentFace(talent, '', context).parts);
  const item = findCard(context.cards.items, character.item)
    ? `, with ${cardName('items', character.item, context)}`
    : '';
  return {
    name: character.name,
    caption: character.role,
    parts: [
      part('skills', 'Skill set', sentence(tallied(character.skills))),
      part('start', 'Starts', sentence(inPlace(character.start) + item)),
      part('ability', ability.name, text(ability)),
      part('feat', `${feat.name} (feat)`, text(feat)),
      part('reveal', `${reveal.name} (on revealing)`, effectsText(reveal.effects, context)),
    ],
  };
}

export function damageFace(id: DamageId): CardFace {
  const face = (text: string): CardFace => ({
    name: displayName(id),
    caption: 'Damage',
    parts: [part('effect', '', text)],
  });
  if (id === 'fleeing-passengers') {
    return face(
      'Put this card on the bottom of the deck. Risk 1 passenger, then draw another damage card.',
    );
  }
  if (id === 'fuel-leak' || id === 'flooded-food-stores') {
    return face(`Lose 1 ${id === 'fuel-leak' ? 'fuel' : 'food'}. This card leaves the game.`);
  }
  const { skill, total } = REPAIR_COSTS[id];
  return face(
    `The room’s action cannot be used. To repair it, discard ${skill ?? 'skill'} cards worth ${total} or more.`,
  );
}

export function recordFace(card: CardRecord, context: Context): CardFace {
  if ('crisis' in card) return mythosFace(card, context);
  if ('role' in card) return characterFace(card, context);
  if ('value' in card) return skillCardFace(card, context);
  if ('distance' in card) {
    const parts = [part('effect', '', effectsText(card.effects, context))];
    return { name: card.name, caption: `Distance ${card.distance}`, parts };
  }
  if ('effects' in card) return spellFace(card, context);
  return 'id' in card ? itemFace(card, context) : talentFace(card, '', context);
}

const SICK_BAY =
  'A defeated character comes here. Who starts a turn here draws only 1 skill card. No monster enters.';

function spaceFace(id: SpaceId | SpaceActionId, context: Context): CardFace {
  const name = displayName(id === 'chapel-retreat' ? 'chapel' : id);
  const face = (...parts: CardPart[]): CardFace => ({ name, caption: 'Space', parts });
  const plain = (text: string): CardFace => face(part('effect', '', text));
  if (id === 'sick-bay') return plain(SICK_BAY);
  if (isWater(id)) return plain(`Deep Ones climb from here to ${placeName(SEA[id].arrow)}.`);
  if (isDeck(id)) {
    return plain(
      `Passengers here can be rescued. Deep Ones go on from here to ${placeName(RAIL[id].arrow)}.`,
    );
  }
  return face(...abilityParts({ action: { ...SPACE_ACTIONS[id], oncePerTurn: true } }, context));
}

const CAPTAIN =
  'At Arrive, look at the top 2 waypoints, resolve one and put the other on the bottom.';

export function refFace(ref: CardRef, context: Context): CardFace {
  if (ref.type === 'damage') return damageFace(ref.id);
  if (ref.type === 'space') return spaceFace(ref.id, context);
  if (ref.type === 'character') return characterFace(CHARACTERS[ref.id], context);
  if (ref.type === 'title') {
    const parts =
      ref.id === 'keeper'
        ? abilityParts({ action: KEEPER_ACTION }, context)
        : [part('power', '', CAPTAIN)];
    return { name: displayName(ref.id), caption: 'Title', parts };
  }
  const blank: CardFace = { name: sourceName(ref, context), caption: '', parts: [] };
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
      return skillCardFace(SKILL_CARDS[ref.id], context);
    case 'ability':
      return talentFace(CHARACTERS[ref.id].ability, 'Ability', context);
    case 'feat':
      return talentFace(CHARACTERS[ref.id].feat, 'Feat, once per game', context);
    case 'revealEffect': {
      const text = effectsText(CHARACTERS[ref.id].reveal.effects, context);
      return { ...blank, caption: 'On revealing', parts: [part('reveal', '', text)] };
    }
    case 'rule':
      return blank;
  }
}
