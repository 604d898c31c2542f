/** A16, A17, A29-A32: how allies come and go. */
import { shuffle } from '../../../../engine/chance';
import type { Seat } from '../../../../engine/contract';
import { must } from '../../../../engine/lists';
import { emit, emitWith, makeFinal } from '../../../../engine/state';
import { isWater, OPEN_SPACES, type SpaceId } from '../../cards/board';
import { ALWAYS, NO_LIMITS } from '../../rules/effects/effect-rule';
import { hasPower } from '../../rules/powers/powers';
import { hasHuman, spaceOf } from '../../rules/ship/places';
import { playerAt, type State } from '../../rules/state';
import { ask, DONE, type Steps } from '../../rules/step-types';
import type { RawOptionOf } from '../../types/moves';
import type { AllyId } from '../types/pieces';
import type { AbyssEvent } from '../types/play';
import {
  abyssOf,
  alliesHeldBy,
  alliesIn,
  change,
  changePart,
  landing,
  moveAlly,
  partOf,
  spaceOfAlly,
} from './part';
import { allyOptions, PLAIN, you, type EffectRules, type Rules } from './records';

const MOST_HELD = 3;

export const hasAllyCards = (state: State): boolean => partOf(state).allyDeck.length > 0;

/** From the top down, as many as there are. */
export function takeAllies(state: State, count: number): AllyId[] {
  makeFinal(state);
  const { allyDeck } = partOf(state);
  const taken = allyDeck.slice(-count).reverse();
  changePart(state, { allyDeck: allyDeck.slice(0, -count) });
  return taken.map(({ ally }) => ally);
}

/** Whatever anyone knew of the deck's order is lost. */
export function shuffleAllies(state: State, more: readonly AllyId[]): void {
  const all = [...partOf(state).allyDeck.map(({ ally }) => ally), ...more];
  changePart(state, { allyDeck: shuffle(state.chance, all).map((ally) => ({ ally, seenBy: [] })) });
}

export function spawnAllies(state: State, space: SpaceId, count: number): void {
  if (isWater(space) || !hasAllyCards(state)) return;
  for (const ally of takeAllies(state, count)) moveAlly(state, ally, landing(space));
}

function lift(
  state: State,
  id: AllyId,
  how: Extract<AbyssEvent, { type: 'allyLeft' }>['how'],
): void {
  const { allies, heldAllies } = abyssOf(state);
  change(state, {
    allies: allies.filter(({ ally }) => ally !== id),
    heldAllies: heldAllies.filter(({ ally }) => ally !== id),
  });
  emit(state, { type: 'allyLeft', ally: id, how });
}

export function returnAllies(
  state: State,
  allies: readonly AllyId[],
  how: 'fled' | 'dismissed',
): void {
  if (allies.length === 0) return;
  for (const ally of allies) lift(state, ally, how);
  shuffleAllies(state, allies);
}

export function dropAlly(
  state: State,
  ally: AllyId,
  how: 'defeated' | 'removed' = 'removed',
): void {
  lift(state, ally, how);
  change(state, { goneAllies: [...abyssOf(state).goneAllies, ally] });
}

export function holdAlly(state: State, seat: Seat, ally: AllyId): void {
  change(state, { heldAllies: [...abyssOf(state).heldAllies, { ally, seat }] });
  emit(state, { type: 'allyHeld', seat, ally });
}

/** A32, W28. */
export function defeatThese(state: State, allies: readonly AllyId[]): Steps {
  const medium = state.players.find((player) => hasPower(player, 'lostSouls'));
  if (!medium) {
    for (const ally of allies) dropAlly(state, ally, 'defeated');
    return DONE;
  }
  for (const ally of allies) {
    lift(state, ally, 'defeated');
    holdAlly(state, medium.seat, ally);
  }
  return [
    {
      type: 'trimAllies',
      scope: { you: medium.seat, source: { type: 'ability', id: medium.character } },
    },
  ];
}

export const ALLY_DECK_STEPS: Rules<'defeatAllies' | 'alliesFlee'> &
  Rules<'trimAllies' | 'pickRecruits', 'chooseAlly'> = {
  defeatAllies: {
    run: (state, { allies }) =>
      defeatThese(
        state,
        allies.filter((ally) => spaceOfAlly(abyssOf(state), ally)),
      ),
  },

  /** A31. */
  alliesFlee: {
    run(state, { room }) {
      if (!hasHuman(state, room)) returnAllies(state, alliesIn(abyssOf(state), [room]), 'fled');
      return DONE;
    },
  },

  trimAllies: {
    ask(state, { scope: { you: seat, source } }) {
      const held = alliesHeldBy(abyssOf(state), seat);
      return held.length > MOST_HELD
        ? ask(seat, { kind: 'ally', source, purpose: 'remove' }, allyOptions(held))
        : DONE;
    },
    answer(state, step, { args: { ally } }) {
      if (ally !== 'top') dropAlly(state, ally);
      return [step];
    },
  },

  pickRecruits: {
    ask(state, { scope: { you: seat, source }, left }) {
      const { allies } = must(partOf(state).peek, 'the allies that a seat is looking at');
      if (left === 0 || allies.length <= left) return DONE;
      return ask(seat, { kind: 'ally', source, purpose: 'spawn' }, allyOptions(allies));
    },
    answer(state, step, { args: { ally } }, seat) {
      const allies = partOf(state).peek?.allies.filter((each) => each !== ally) ?? [];
      makeFinal(state);
      changePart(state, { peek: { seat, allies } });
      if (ally !== 'top') moveAlly(state, ally, landing(playerAt(state, seat).space));
      step.left -= 1;
      return [step];
    },
    run(state, { left, rest }) {
      const { seat, allies } = must(partOf(state).peek, 'the allies that a seat is looking at');
      changePart(state, { peek: null });
      if (left > 0)
        for (const ally of allies) moveAlly(state, ally, landing(playerAt(state, seat).space));
      else if (rest === 'shuffle') shuffleAllies(state, allies);
      else
        changePart(state, {
          allyDeck: [
            ...allies.map((ally) => ({ ally, seenBy: [seat] })),
            ...partOf(state).allyDeck,
          ],
        });
      return DONE;
    },
  },
};

const onBoardOrTop = (state: State, except?: SpaceId): RawOptionOf<'chooseAlly'>[] =>
  allyOptions([
    ...abyssOf(state)
      .allies.filter(({ space }) => space !== except)
      .map(({ ally }) => ally),
    ...(hasAllyCards(state) ? ['top' as const] : []),
  ]);

const FROM_THE_DECK = { hasTarget: hasAllyCards, limits: NO_LIMITS };

export const ALLY_DECK_EFFECTS: EffectRules<
  'spawnAlly' | 'showAllies' | 'recruit' | 'burnAllies' | 'defeatTopAllies'
> &
  EffectRules<'dismissAlly' | 'removeAlly' | 'callAlly', 'chooseAlly'> = {
  spawnAlly: {
    fields: (is) => ({ count: is.count, place: is.spot }),
    hasTarget: ALWAYS,
    limits: {
      place: ({ place }) => ({
        name: place,
        allows: (space) => !isWater(space),
        rule: 'allies never enter the water',
      }),
    },
    run(state, { scope, count, place }) {
      spawnAllies(state, spaceOf(state, scope, place), count);
      return DONE;
    },
  },

  showAllies: {
    fields: (is) => ({ count: is.count }),
    ...FROM_THE_DECK,
    run(state, { count }) {
      const allies = takeAllies(state, count);
      const shown = allies.map((ally) => ({ ally, seenBy: state.seats })).reverse();
      changePart(state, { allyDeck: [...partOf(state).allyDeck, ...shown] });
      if (allies.length > 0) emit(state, { type: 'alliesShown', allies });
      return DONE;
    },
  },

  recruit: {
    fields: (is) => ({ look: is.count, spawn: is.count, rest: is.oneOf('bottom', 'shuffle') }),
    ...FROM_THE_DECK,
    run(state, { scope, look: most, spawn: left, rest }) {
      const allies = takeAllies(state, most);
      if (allies.length === 0) return DONE;
      const seat = scope.you;
      changePart(state, { peek: { seat, allies } });
      emitWith(state, [seat], { type: 'alliesSeen', seat, count: allies.length } as const, {
        allies,
      });
      return [{ type: 'pickRecruits', scope, left, rest }];
    },
  },

  burnAllies: {
    fields: (is) => ({ count: is.count }),
    ...FROM_THE_DECK,
    run(state, { count }) {
      const allies = takeAllies(state, count);
      changePart(state, { burnedAllies: [...partOf(state).burnedAllies, ...allies] });
      if (allies.length > 0) emit(state, { type: 'alliesBurned', count: allies.length });
      return DONE;
    },
  },

  defeatTopAllies: {
    fields: (is) => ({ count: is.count }),
    ...FROM_THE_DECK,
    run: (state, { count }) => defeatThese(state, takeAllies(state, count)),
  },

  dismissAlly: {
    ...PLAIN,
    hasTarget: (state) => abyssOf(state).allies.length > 0,
    ask: (state, { scope: { you: seat, source } }) =>
      ask(
        seat,
        { kind: 'ally', source, purpose: 'dismiss' },
        allyOptions(alliesIn(abyssOf(state), OPEN_SPACES)),
      ),
    answer(state, _step, { args: { ally } }) {
      if (ally !== 'top') returnAllies(state, [ally], 'dismissed');
      return DONE;
    },
  },

  removeAlly: {
    ...PLAIN,
    hasTarget: (state) => onBoardOrTop(state).length > 0,
    ask: (state, { scope: { you: seat, source } }) =>
      ask(seat, { kind: 'ally', source, purpose: 'remove' }, onBoardOrTop(state)),
    answer(state, _step, { args }) {
      for (const ally of args.ally === 'top' ? takeAllies(state, 1) : [args.ally])
        dropAlly(state, ally);
      return DONE;
    },
  },

  callAlly: {
    ...PLAIN,
    hasTarget: (state, { space }) => onBoardOrTop(state, space).length > 0,
    ask: (state, step) =>
      ask(
        step.scope.you,
        { kind: 'ally', source: step.scope.source, purpose: 'call' },
        onBoardOrTop(state, you(state, step).space),
      ),
    answer(state, step, { args: { ally } }) {
      const space = landing(you(state, step).space);
      if (ally === 'top') spawnAllies(state, space, 1);
      else moveAlly(state, ally, space);
      return DONE;
    },
  },
};
