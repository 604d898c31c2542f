/** Effects in words. Each effect of a card is a sentence, and what it holds stays in that sentence. */
import { counted, listed } from '../../../engine/english';
import type { Effect, Effects, Need, RollTest, SkillCheck } from '../cards/effects';
import { plainClause } from './clauses';
import { sentence, times } from './grammar';
import { amountOf, displayName, type Context } from './names';
import {
  aCardOf,
  characterChoice,
  checkTerms,
  inRegion,
  itemRange,
  needText,
  ROLLED_SPACES,
  SPACE_CHOICES,
  spotName,
  VICTIMS,
  whereabouts,
  type Voice,
} from './phrases';

const toYou = ({ cards }: Context): Voice => ({ cards, you: 'you', your: 'your' });
const aboutThem = ({ cards }: Context): Voice => ({ cards, you: 'they', your: 'their' });

/** The effects whose clause cannot follow "may", "must" or "to". */
const NO_VERB: ReadonlySet<Effect['type'] | undefined> = new Set([
  undefined,
  'may',
  'if',
  'as',
  'perMargin',
] as const);

const startsWithVerb = (effects: Effects): boolean => !NO_VERB.has(effects[0]?.type);

/** One clause for each effect, but one for a run of like effects: "damage the ship twice". */
function clauses(effects: Effects, voice: Voice): string[] {
  const runs: { effect: Effect; text: string; count: number }[] = [];
  for (const effect of effects) {
    const text = clause(effect, voice);
    const last = runs.at(-1);
    const isDial = effect.type === 'lose' || effect.type === 'gain';
    if (isDial && last?.effect.type === effect.type) {
      const more = amountOf(effect.resource, effect.amount);
      last.text = `${last.text.replace(' and ', ', ')} and ${more}`;
    } else if (last?.text === text && !/[,:]/.test(text)) last.count += 1;
    else runs.push({ effect, text, count: 1 });
  }
  return runs.map(({ text, count }) => text + times(count));
}

/** Effects inside another. Brackets close a branch that is not last, so that its end is clear. */
function inner(effects: Effects, voice: Voice): string {
  const parts = clauses(effects, voice);
  if (parts.length === 0) return 'do nothing';
  const ordered = effects.every((effect) => effect.type === 'activate');
  if (!ordered && !parts.some((part) => /[,:]| and |\bmay /.test(part))) return listed(parts);
  const branches = /[:;]|^if |\bmay /;
  return parts
    .map((part, n) => (n < parts.length - 1 && branches.test(part) ? `(${part})` : part))
    .join(', then ');
}

/** "each human must discard…", or `null` if the effects do not start with a verb of theirs. */
function doneBy(subject: string, effects: Effects, voice: Voice): string | null {
  const [first] = effects;
  if (first?.type === 'may' && effects.length === 1 && startsWithVerb(first.effects)) {
    return `${subject} may ${inner(first.effects, voice)}`;
  }
  if (!startsWithVerb(effects) || first?.type === 'skillCheck') return null;
  return `${subject} ${first?.type === 'actNow' ? 'may' : 'must'} ${inner(effects, voice)}`;
}

/** One outcome of a roll, a check or a condition. */
function branch(effects: Effects, voice: Voice): string {
  return (voice.you === 'they' && doneBy('they', effects, voice)) || inner(effects, voice);
}

/** "on 4 or less, lose 1 sanity". */
function outcomes({ upTo, low = [], high = [] }: RollTest, voice: Voice): string {
  const byCount = upTo === 'passengersOnDeck';
  if (low.length === 0) {
    const above = byCount ? 'above the number of passengers on deck' : `on ${upTo + 1} or more`;
    return `${above}, ${branch(high, voice)}`;
  }
  const otherwise = high.length > 0 ? `; otherwise ${branch(high, voice)}` : '';
  const limit = byCount ? 'the number of passengers on deck' : upTo;
  return `on ${limit} or less, ${branch(low, voice)}${otherwise}`;
}

function checkClause(check: SkillCheck, voice: Voice): string {
  const { pass, partial, fail } = check;
  const results = [
    pass.length > 0 && `on a pass, ${branch(pass, voice)}`,
    partial && `short of it but at ${partial.from} or more, ${branch(partial.effects, voice)}`,
    fail.length > 0 && `on a fail, ${branch(fail, voice)}`,
  ].filter(Boolean);
  return `run a skill check (${checkTerms(check)}): ${results.join('; ') || 'nothing comes of it'}`;
}

function asClause({ who, only, effects }: Extract<Effect, { type: 'as' }>, voice: Voice): string {
  const them = aboutThem(voice);
  let subject =
    who === 'captain' || who === 'keeper'
      ? `the ${displayName(who)}`
      : {
          eachHuman: 'each human',
          eachCharacter: 'each character',
          currentPlayer: 'the current player',
        }[who];
  if (only?.type === 'youAreIn') subject += ` ${whereabouts(only.spaces)}`;
  else if (only?.type === 'holdsItems') subject += ` with ${itemRange(only)}`;
  else if (only) subject += ` (if ${needText(only, them)})`;
  return doneBy(subject, effects, them) ?? `for ${subject}: ${inner(effects, them)}`;
}

function countRoll(effects: Effects | undefined, voice: Voice): string {
  if (!effects) return '';
  return `, then roll if there were any: on their number or less, ${branch(effects, voice)}`;
}

/** What follows a pick or a roll that named a space. */
function andThere(effects: Effects, voice: Voice): string {
  const text = inner(effects, voice);
  return startsWithVerb(effects) && !/[,:]| and /.test(text) ? ` and ${text}` : `: ${text}`;
}

function clause(effect: Effect, voice: Voice): string {
  switch (effect.type) {
    case 'skillCheck':
      return checkClause(effect, voice);
    case 'roll': {
      const { adding } = effect;
      const roll = adding
        ? `discard ${aCardOf(adding)} and roll, adding its value`
        : 'roll the die';
      return `${roll}: ${outcomes(effect, voice)}`;
    }
    case 'may':
      return `${voice.you} may ${startsWithVerb(effect.effects) ? '' : 'do this: '}${inner(effect.effects, voice)}`;
    case 'choose':
      return `choose one: ${effect.options.map((option) => inner(option, voice)).join('; or ')}`;
    case 'if': {
      const otherwise = effect.no?.length ? `; otherwise ${branch(effect.no, voice)}` : '';
      return `if ${needText(effect.condition, voice)}, ${branch(effect.yes, voice)}${otherwise}`;
    }
    case 'as':
      return asClause(effect, voice);
    case 'pickCharacter': {
      const them = aboutThem(voice);
      const rest = doneBy(', who', effect.effects, them) ?? `, then ${inner(effect.effects, them)}`;
      return `pick ${characterChoice(effect.among, voice)}${rest}`;
    }
    case 'pickSpace':
      return `pick ${SPACE_CHOICES[effect.among]}${andThere(effect.effects, voice)}`;
    case 'rollSpace':
      return `roll for ${ROLLED_SPACES[effect.among]}${andThere(effect.effects, voice)}`;
    case 'perMargin':
      return `for every ${counted(effect.every, 'point')} above the target, ${branch(effect.effects, voice)}`;
    case 'damage': {
      const damage = `damage ${effect.room ? spotName(effect.room, voice) : 'the ship'}`;
      if (!effect.ifPlaced?.length) return damage;
      return `${damage}; if a room takes the damage, ${branch(effect.ifPlaced, voice)}`;
    }
    case 'payRisk': {
      const link = startsWithVerb(effect.effects) ? ' to' : `; if ${voice.you} do,`;
      return `risk ${counted(effect.count, 'passenger')}${link} ${inner(effect.effects, voice)}`;
    }
    case 'rescueAny':
      return `rescue any passengers on deck${countRoll(effect.countRoll, voice)}`;
    case 'defeatAll': {
      const victims = listed(effect.victims.map((each) => VICTIMS[each]));
      return `defeat every ${victims} ${inRegion(effect.place, voice)}${countRoll(effect.countRoll, voice)}`;
    }
    default:
      return plainClause(effect, voice);
  }
}

/** Effects as sentences. */
export function effectsText(effects: Effects, context: Context): string {
  return clauses(effects, toYou(context)).map(sentence).join(' ') || 'Nothing happens.';
}

/** Effects as sentences, after what they need. */
export function neededText(
  { needs = [], effects }: { needs?: readonly Need[]; effects: Effects },
  context: Context,
): string {
  const text = effectsText(effects, context);
  // An effect that discards the card has said already that it takes one.
  const unsaid = needs.filter(
    (need) => need.type !== 'holdsSkill' || !text.includes(aCardOf(need.skill)),
  );
  if (unsaid.length === 0) return text;
  return `Only if ${listed(unsaid.map((need) => needText(need, toYou(context))))}. ${text}`;
}

/** What a roll that is under way will do. */
export function rollTestText(test: RollTest, context: Context): string {
  return sentence(outcomes(test, toYou(context)));
}
