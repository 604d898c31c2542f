/** Effects that fill or empty a hand. Every draw is named whole before a card is seen (U37). */
import { isOneOf, repeat } from '../../../../engine/lists';
import { SKILLS, type SkillType } from '../../cards/components';
import type { Scope } from '../../types/in-progress';
import type { RawOptionOf } from '../../types/moves';
import { playerAt, type Player, type State } from '../state';
import { ask, DONE, type RawPrompts, type Rule } from '../step-types';
import { ALWAYS, NO_FIELDS, NO_LIMITS, type EffectRule } from './effect-rule';
import { cardPick, cardsLeft, discardCards, drawCards, lowestFirst, skillSetOf } from './hands';

const MOST_CARDS_AT_ONCE = 5;

function askDraw(
  { you, source }: Scope,
  from: readonly SkillType[],
  skills: readonly SkillType[],
  min: number,
  max: number,
): RawPrompts<RawOptionOf<'draw'>> {
  const pick = { key: 'skills', from, min, max };
  return ask(you, { kind: 'draw', source }, [{ move: 'draw', args: { skills }, pick }]);
}

function timesEach(types: readonly SkillType[], count: number): SkillType[] {
  const all: SkillType[] = [];
  for (const type of types) for (let n = 0; n < count; n++) all.push(type);
  return all;
}

/** A sensible draw: the skill set, over again if need be. */
function usualDraw(state: State, player: Player, count: number): SkillType[] {
  const skills = skillSetOf(state, player).filter((type) => isOneOf(SKILLS, type));
  while (skills.length < count) skills.push(...skills);
  return skills.slice(0, count);
}

export const drawFrom: Rule<'drawFrom', 'draw'> = {
  ask(state, { scope, from, count }) {
    const prompts = askDraw(scope, from, from.slice(0, count), count, count);
    const { source, you } = scope;
    const sick = source.id === 'receiveSkills' && playerAt(state, you).space === 'sick-bay';
    return sick
      ? prompts.map((each) => ({ ...each, fields: { kind: 'draw', source, sick } }))
      : prompts;
  },
  answer(state, _step, { args }, seat) {
    drawCards(state, playerAt(state, seat), args.skills);
    return DONE;
  },
};

export const draw: EffectRule<'draw', 'draw'> = {
  fields: (is) => ({ count: is.count, from: is.oneOf('skillSet', 'plain') }),
  hasTarget: (state) => SKILLS.some((skill) => cardsLeft(state, skill) > 0),
  limits: NO_LIMITS,
  ask(state, { scope, count, from }) {
    const player = playerAt(state, scope.you);
    const types = from === 'plain' ? SKILLS : [...new Set(skillSetOf(state, player))];
    return askDraw(scope, timesEach(types, count), usualDraw(state, player, count), count, count);
  },
  answer(state, _step, { args }, seat) {
    drawCards(state, playerAt(state, seat), args.skills);
    return DONE;
  },
};

const GALLEY_MENU = /* @__PURE__ */ timesEach(SKILLS, MOST_CARDS_AT_ONCE);

/** U20: the Galley gives as many cards as the player dares, at a risk to the food. */
export const feast: EffectRule<'feast', 'draw'> = {
  fields: NO_FIELDS,
  hasTarget: (state) => SKILLS.some((skill) => cardsLeft(state, skill) > 0),
  limits: NO_LIMITS,
  ask(state, { scope }) {
    const skills = usualDraw(state, playerAt(state, scope.you), 2);
    return askDraw(scope, GALLEY_MENU, skills, 1, MOST_CARDS_AT_ONCE);
  },
  answer(state, { scope }, { args }, seat) {
    const drawn = drawCards(state, playerAt(state, seat), args.skills);
    if (drawn < 2) return DONE;
    return [
      {
        scope,
        type: 'roll',
        upTo: drawn - 1,
        low: [{ type: 'lose', resource: 'food', amount: 1 }],
      },
    ];
  },
};

export function discardOption(player: Player, min: number, max: number): RawOptionOf<'discard'> {
  const cards = lowestFirst(player.hand).slice(0, min);
  return { move: 'discard', args: { cards }, pick: cardPick(player.hand, min, max) };
}

export const discard: EffectRule<'discard', 'discard'> = {
  fields: (is) => ({ count: is.numberOr(1, 10, 'all') }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  ask(state, { scope: { you, source }, count }) {
    const player = playerAt(state, you);
    if (count === 'all' || count >= player.hand.length) return DONE;
    return ask(
      you,
      { kind: 'discard', source, purpose: 'loss' },
      [discardOption(player, count, count)],
      true,
    );
  },
  run(state, { scope }) {
    const player = playerAt(state, scope.you);
    discardCards(state, player, player.hand);
    return DONE;
  },
  answer(state, _step, { args }, seat) {
    discardCards(state, playerAt(state, seat), args.cards);
    return DONE;
  },
};

/** Persistence. */
export const exchange: EffectRule<'exchange', 'discard'> = {
  fields: NO_FIELDS,
  // A skill card is still in the hand while it is on offer, and cannot discard itself.
  hasTarget: (_, you, _effect, { source }) =>
    you.hand.length > (source.type === 'skillCard' ? 1 : 0),
  limits: NO_LIMITS,
  ask(state, { scope: { you, source } }) {
    const player = playerAt(state, you);
    const most = Math.min(MOST_CARDS_AT_ONCE, player.hand.length);
    if (most === 0) return DONE;
    return ask(you, { kind: 'discard', source, purpose: 'exchange' }, [
      discardOption(player, 1, most),
    ]);
  },
  answer(state, { scope }, { args }, seat) {
    discardCards(state, playerAt(state, seat), args.cards);
    return [{ type: 'drawOneDeck', scope, count: args.cards.length }];
  },
};

export const drawOneDeck: Rule<'drawOneDeck', 'draw'> = {
  ask: (_state, { scope: { you, source }, count }) =>
    ask(
      you,
      { kind: 'draw', source },
      SKILLS.map((skill) => ({ move: 'draw', args: { skills: repeat(skill, count) } })),
    ),
  answer(state, _step, { args }, seat) {
    drawCards(state, playerAt(state, seat), args.skills);
    return DONE;
  },
};
