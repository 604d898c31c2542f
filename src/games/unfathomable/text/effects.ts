/** Effects in words. Each effect of a card is a sentence, and what it holds stays in that sentence. */
import { dequal } from 'dequal/lite';
import { list } from '../../../text/parts';
import { capital, inRow, type Phrase } from '../../../text/phrase';
import type { BaseEffect, Effect, Effects, Need, RollTest, SkillCheck } from '../cards/effects';
import { addedName, addedWords } from './added-words';
import type { Context } from './card-names';
import { plainClause, plainShape, type Shape } from './clauses';
import { say } from './messages';
import { amountOf } from './names';
import {
  aCardOf,
  checkTerms,
  itemRange,
  needText,
  regionText,
  whereabouts,
  type Voice,
} from './phrases';

type Of<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

export interface Clause {
  text: Phrase;
  shape: Shape;
}

const SHAPES: readonly Shape[] = ['short', 'long', 'branching'];

/** A clause is at least as involved as any that it holds. */
export function shaped(text: Phrase, ...shapes: Shape[]): Clause {
  const most = Math.max(...shapes.map((shape) => SHAPES.indexOf(shape)));
  return { text, shape: SHAPES[most] ?? 'short' };
}

export const branching = (text: Phrase): Clause => ({ text, shape: 'branching' });

const toYou = ({ cards, added }: Context): Voice => ({ cards, added, they: false });
export const aboutThem = ({ cards, added }: Context): Voice => ({ cards, added, they: true });

/** The effects whose clause cannot follow "may", "must" or "to". */
const NO_VERB: readonly (Effect['type'] | undefined)[] = [
  undefined,
  'may',
  'if',
  'as',
  'perMargin',
];

export const startsWithVerb = (effects: Effects): boolean => !NO_VERB.includes(effects[0]?.type);

const isDial = (effect: Effect): effect is Of<'gain' | 'lose'> =>
  effect.type === 'gain' || effect.type === 'lose';

/** One clause for each effect, but one for a run of like effects: "damage the ship twice". */
function clauses(effects: Effects, voice: Voice): Clause[] {
  const runs: { first: Effect; all: Effect[]; made: Clause }[] = [];
  for (const effect of effects) {
    const last = runs.at(-1);
    const goesOn = isDial(effect)
      ? last?.first.type === effect.type
      : last?.made.shape === 'short' && dequal(last.first, effect);
    if (last && goesOn) last.all.push(effect);
    else runs.push({ first: effect, all: [effect], made: clause(effect, voice) });
  }
  return runs.map(({ first, all, made }) => {
    if (all.length === 1) return made;
    if (!isDial(first))
      return shaped(say('effect.repeated', { clause: made.text, count: all.length }));
    const amounts = list(
      all.filter(isDial).map(({ resource, amount }) => amountOf(resource, amount)),
    );
    return shaped(say(`clause.${first.type}`, { amounts }), 'long');
  });
}

const chain = (id: 'effect.then' | 'effect.or', parts: readonly Phrase[]): Phrase =>
  parts.reduce((first, next) => say(id, { first, next }));

/** Effects inside another. Brackets close a branch that is not last, so that its end is clear. */
export function inner(effects: Effects, voice: Voice): Clause {
  const parts = clauses(effects, voice);
  if (parts.length < 2) return parts[0] ?? shaped(say('effect.nothing'));
  const shapes = parts.map(({ shape }) => shape);
  const ordered = effects.every((effect) => effect.type === 'activate');
  if (!ordered && shapes.every((shape) => shape === 'short'))
    return shaped(list(parts.map(({ text }) => text)), 'long');
  const closed = parts.map(({ text, shape }, n) =>
    n < parts.length - 1 && shape === 'branching' ? say('effect.closed', { clause: text }) : text,
  );
  return shaped(chain('effect.then', closed), 'long', ...shapes);
}

/** What somebody may or must do, or `null` if the effects do not start with a verb of theirs. */
export function duty(
  effects: Effects,
  voice: Voice,
): { may: boolean; effects: Phrase; shape: Shape } | null {
  const [first] = effects;
  const isOffer = first?.type === 'may' && effects.length === 1 && startsWithVerb(first.effects);
  if (!isOffer && (!startsWithVerb(effects) || first?.type === 'skillCheck')) return null;
  const { text, shape } = inner(isOffer ? first.effects : effects, voice);
  const may = isOffer || first?.type === 'actNow';
  return { may, effects: text, shape: may ? 'branching' : shape };
}

/** One outcome of a roll, a check or a condition. */
export function branch(effects: Effects, voice: Voice): { effects: Phrase; shape: Shape } {
  const theirs = voice.they && duty(effects, voice);
  if (theirs) return { effects: say('effect.doneByThem', theirs), shape: theirs.shape };
  const { text, shape } = inner(effects, voice);
  return { effects: text, shape };
}

const orElse = (first: Phrase, effects: Effects | undefined, voice: Voice): Phrase =>
  effects?.length ? say('effect.otherwise', { first, ...branch(effects, voice) }) : first;

/** "on 4 or less, lose 1 sanity". */
function outcomes({ upTo, low = [], high = [] }: RollTest, voice: Voice): Phrase {
  const byCount = upTo === 'passengersOnDeck';
  if (low.length === 0) {
    const above = branch(high, voice);
    return byCount
      ? say('effect.abovePassengers', above)
      : say('effect.atLeast', { least: upTo + 1, ...above });
  }
  const below = branch(low, voice);
  const first = byCount
    ? say('effect.upToPassengers', below)
    : say('effect.atMost', { most: upTo, ...below });
  return orElse(first, high, voice);
}

function checkClause(check: SkillCheck, voice: Voice): Phrase {
  const { pass, partial, fail } = check;
  const each = [
    pass.length > 0 && say('effect.onPass', branch(pass, voice)),
    partial && say('effect.onPartial', { from: partial.from, ...branch(partial.effects, voice) }),
    fail.length > 0 && say('effect.onFail', branch(fail, voice)),
  ];
  const results = each.some(Boolean) ? inRow(each, '; ') : say('effect.noResults');
  return say('effect.check', { terms: checkTerms(check), results });
}

function subjectOf({ who: id, only }: Of<'as'>, them: Voice): Phrase {
  const who = say(`who.${id}`);
  if (!only) return who;
  if (only.type === 'youAreIn') return say('who.at', { who, where: whereabouts(only.spaces) });
  if (only.type === 'holdsItems') return say('who.withItems', { who, items: itemRange(only) });
  return say('who.if', { who, need: needText(only, them) });
}

function asClause(effect: Of<'as'>, them: Voice): Clause {
  const who = subjectOf(effect, them);
  const theirs = duty(effect.effects, them);
  if (theirs) return shaped(say('effect.done', { who, ...theirs }), theirs.shape);
  return branching(say('effect.for', { who, effects: inner(effect.effects, them).text }));
}

export function pickClause(whom: Phrase, effects: Effects, voice: Voice): Clause {
  const theirs = duty(effects, aboutThem(voice));
  if (theirs) return shaped(say('effect.pickWho', { whom, ...theirs }), 'long', theirs.shape);
  const { text, shape } = inner(effects, aboutThem(voice));
  return shaped(say('effect.pickThen', { whom, effects: text }), 'long', shape);
}

/** A pick or a roll that names a space, and what happens there. */
function spaceClause(effect: Of<'pickSpace' | 'rollSpace'>, voice: Voice): Clause {
  const space =
    effect.type === 'pickSpace' ? say(`spaces.${effect.among}`) : say(`rolled.${effect.among}`);
  const there = inner(effect.effects, voice);
  const short = startsWithVerb(effect.effects) && there.shape === 'short';
  const text = say(`effect.${effect.type}`, { space, short, effects: there.text });
  return shaped(text, short ? 'long' : 'branching');
}

export function withCountRoll(first: Clause, effects: Effects | undefined, voice: Voice): Clause {
  if (!effects) return first;
  return branching(say('effect.countRoll', { first: first.text, ...branch(effects, voice) }));
}

function clause(effect: Effect, voice: Voice): Clause {
  const added = addedWords(voice, (words) => words.effect(effect, voice));
  // An effect that no expansion has words for is the base game's, or else shows by its type.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return added ?? baseClause(effect as BaseEffect, voice);
}

function baseClause(effect: BaseEffect, voice: Voice): Clause {
  const { they } = voice;
  switch (effect.type) {
    case 'skillCheck':
      return branching(checkClause(effect, voice));
    case 'roll': {
      const roll = { outcomes: outcomes(effect, voice) };
      if (!effect.adding) return branching(say('effect.roll', roll));
      return branching(say('effect.rollAdding', { card: aCardOf(effect.adding), ...roll }));
    }
    case 'may': {
      const effects = inner(effect.effects, voice).text;
      return branching(say('effect.may', { they, plain: startsWithVerb(effect.effects), effects }));
    }
    case 'choose': {
      const options = chain(
        'effect.or',
        effect.options.map((option) => inner(option, voice).text),
      );
      return branching(say('effect.choose', { options }));
    }
    case 'if': {
      const need = needText(effect.condition, voice);
      return branching(
        orElse(say('effect.if', { need, ...branch(effect.yes, voice) }), effect.no, voice),
      );
    }
    case 'as':
      return asClause(effect, aboutThem(voice));
    case 'pickCharacter':
      return pickClause(say(`whom.${effect.among}`, voice), effect.effects, voice);
    case 'pickSpace':
    case 'rollSpace':
      return spaceClause(effect, voice);
    case 'perMargin': {
      const each = branch(effect.effects, voice);
      return shaped(say('effect.perMargin', { every: effect.every, ...each }), 'long', each.shape);
    }
    case 'damage': {
      const { room, ifPlaced } = effect;
      const damage = room
        ? say('effect.damage', { room: regionText(room, voice) })
        : say('effect.damageShip');
      if (!ifPlaced?.length) return shaped(damage);
      return branching(say('effect.ifPlaced', { damage, ...branch(ifPlaced, voice) }));
    }
    case 'payRisk': {
      const { text: effects, shape } = inner(effect.effects, voice);
      const plain = startsWithVerb(effect.effects);
      const text = say('effect.payRisk', { count: effect.count, plain, they, effects });
      return shaped(text, plain ? shape : 'branching');
    }
    case 'rescueAny':
      return withCountRoll(shaped(say('effect.rescueAny')), effect.countRoll, voice);
    case 'defeatAll': {
      const victims = list(
        effect.victims.map((each) =>
          each === 'horrors' || each === 'allies' ? addedName(each) : say(`victims.${each}`),
        ),
      );
      const text = say('effect.defeatAll', { victims, place: regionText(effect.place, voice) });
      return withCountRoll(
        shaped(text, effect.victims.length > 1 ? 'long' : 'short'),
        effect.countRoll,
        voice,
      );
    }
    default:
      return { text: plainClause(effect, voice), shape: plainShape(effect) };
  }
}

export const sentence = (clause: Phrase): Phrase => say('effect.sentence', { clause });

/** Effects as sentences. For a `label`, the last has no full stop. */
export function effectsText(effects: Effects, context: Context, label = false): Phrase {
  if (effects.length === 0) return say(label ? 'option.nothing' : 'effect.none');
  return inRow(
    clauses(effects, toYou(context)).map(({ text }, n, all) =>
      label && n === all.length - 1 ? capital(text) : sentence(text),
    ),
  );
}

/** An effect that discards the card has said already that it takes one. */
const isSaid = (need: Need, effects: Effects): boolean =>
  need.type === 'holdsSkill' &&
  effects.some((effect) =>
    effect.type === 'roll'
      ? effect.adding === need.skill
      : effect.type === 'dismissMonarch' && need.skill === 'lore',
  );

/** Effects as sentences, after what they need. */
export function neededText(
  { needs = [], effects }: { needs?: readonly Need[]; effects: Effects },
  context: Context,
): Phrase {
  const text = effectsText(effects, context);
  const unsaid = needs.filter((need) => !isSaid(need, effects));
  if (unsaid.length === 0) return text;
  const all = list(unsaid.map((need) => needText(need, toYou(context))));
  return say('effect.onlyIf', { needs: all, effects: text });
}

/** What a roll that is under way will do. */
export function rollTestText(test: RollTest, context: Context): Phrase {
  return sentence(outcomes(test, toYou(context)));
}
