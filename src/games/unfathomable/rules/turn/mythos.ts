/** The mythos step and its cards (U39, U67-U74, U123). */
import type { Seat } from '../../../../engine/contract';
import { must, removeOne } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { frameOf } from '../../../../engine/steps';
import type { Alternative, CrisisChoice } from '../../cards/cards';
import { RESOURCES, TRACKS } from '../../cards/components';
import type { Scope } from '../../types/in-progress';
import type { RawOptionOf } from '../../types/moves';
import { amended, mythosCard } from '../card-set';
import { discardMythos, look, refillMythos, takeTop } from '../effects/decks';
import { ALWAYS, NO_FIELDS, type EffectRule } from '../effects/effect-rule';
import { mayPayWith } from '../effects/hands';
import { needsMet } from '../effects/targets';
import { featWith, hasPower, spendFeat } from '../powers/powers';
import { holderOf, inBrig, isHuman, playerAt, remember, type Player, type State } from '../state';
import { ask, DONE, resolving, type Rule, type Steps } from '../step-types';

const scopeOf = (you: Seat, id: string): Scope => ({ you, source: { type: 'mythos', id } });

export const mythosStep: Rule<'mythosStep'> = {
  run(state) {
    const player = playerAt(state, state.current);
    // U130, U131.
    if (!isHuman(player)) return DONE;
    state.step = 'mythos';
    // W3.
    if (
      !hasPower(player, 'predictiveAnalytics') ||
      look(state, player.seat, 'mythos', 2, true) === 0
    ) {
      return [{ type: 'drawMythos' }];
    }
    const scope: Scope = { you: player.seat, source: { type: 'ability', id: player.character } };
    return [{ type: 'takeCard', scope, deck: 'mythos', rest: 'bottom', optional: false }];
  },
};

export const drawMythos: Rule<'drawMythos'> = {
  run(state) {
    const card = takeTop(state, 'mythos', true);
    return card === undefined ? DONE : playMythos(state, card);
  },
};

function show(state: State, seat: Seat, card: string): void {
  state.inPlay.mythos.push(card);
  emit(state, { type: 'mythosDrawn', seat, card });
}

export function playMythos(state: State, card: string): Steps {
  const record = mythosCard(state, card);
  const { crisis, activate: icon, advance: track } = record;
  const scope = scopeOf(state.current, card);
  show(state, state.current, card);
  const steps: Steps = [
    { type: 'window', window: 'mythosDrawn' },
    { type: 'crisis', card, crisis },
    { scope, type: 'activate', icon },
    track === 'either'
      ? { type: 'chooseTrack', card }
      : { scope, type: 'advance', track, steps: 1 },
    { type: 'mythos', card, keptBy: null, spreadBy: null },
  ];
  return amended(state, 'mythos', steps, record);
}

/** Edmund's reveal: the crisis alone, with him as "you". */
export const spreadMisfortune: EffectRule<'spreadMisfortune'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: {
    starts: 'anything',
    problem: (_, { on }) =>
      on !== 'kept' && on !== 'item' && 'belongs in an action, and not a weapon’s',
  },
  run(state, { scope: { you } }) {
    const card = takeTop(state, 'mythos');
    if (card === undefined) return DONE;
    show(state, you, card);
    return [
      { type: 'crisis', card, crisis: mythosCard(state, card).crisis },
      { type: 'mythos', card, keptBy: null, spreadBy: you },
    ];
  },
};

/** The frame of a mythos card: all of it has resolved. */
export const mythos: Rule<'mythos'> = {
  run(state, { card, keptBy }) {
    removeOne(state.inPlay.mythos, card);
    if (keptBy === null) {
      discardMythos(state, card);
    } else {
      playerAt(state, keptBy).mythos.push(card);
      emit(state, { type: 'cardKept', seat: keptBy, deck: 'mythos', card });
    }
    refillMythos(state);
    return DONE;
  },
};

/** U69: the seat that decides a crisis. */
function chooserOf(state: State, { chooser }: CrisisChoice): Seat {
  if (chooser === 'currentPlayer') return state.current;
  if (chooser === 'captain' || chooser === 'keeper') return holderOf(state, chooser);
  return must(
    state.players.find(({ character }) => character === chooser),
    'a chooser',
  ).seat;
}

export const crisis: Rule<'crisis'> = {
  run(state, { card, crisis: toFace }) {
    const { spreadBy } = frameOf(state, 'mythos');
    if (spreadBy === null && inBrig(playerAt(state, state.current))) {
      emit(state, { type: 'crisisSkipped', card });
      return DONE;
    }
    if (toFace.type === 'skillCheck')
      return resolving([toFace], scopeOf(spreadBy ?? state.current, card));
    const scope = scopeOf(spreadBy ?? chooserOf(state, toFace), card);
    return [{ type: 'crisisChoice', scope, crisis: toFace }];
  },
};

/** Whether the table cannot tell if the chooser can pick this side. */
function hingesOnHand({ needs = [] }: Alternative, you: Player): boolean {
  return needs.some((need) => need.type === 'holdsSkill' && mayPayWith(you, need.skill) > 0);
}

export const crisisChoice: Rule<'crisisChoice', 'chooseOption' | 'replaceCrisis'> = {
  ask(state, { scope, crisis: { either, or } }) {
    const you = playerAt(state, scope.you);
    const options: RawOptionOf<'chooseOption' | 'replaceCrisis'>[] = [];
    [either, or].forEach(({ needs, effects }, option) => {
      if (needsMet(state, needs, scope))
        options.push({ move: 'chooseOption', args: { option }, effects });
    });
    // W4b.
    if (hasPower(you, 'unconventionalLeader')) {
      for (const resource of RESOURCES) options.push({ move: 'replaceCrisis', args: { resource } });
    }
    const secret = hingesOnHand(either, you) || hingesOnHand(or, you);
    const fields = { kind: 'crisis', card: scope.source.id } as const;
    const spread = frameOf(state, 'mythos').spreadBy !== null;
    return ask(you.seat, spread ? { ...fields, spread } : fields, options, secret);
  },
  answer(state, { scope }, choice, seat) {
    const card = scope.source.id;
    const option = choice.move === 'chooseOption' ? choice.args.option : null;
    emit(state, { type: 'crisisChosen', seat, card, option });
    remember(state, { type: 'crisis', turn: state.turn, seat, card, option });
    if (choice.move === 'chooseOption') return resolving(choice.effects, scope);
    const you = playerAt(state, seat);
    spendFeat(you, featWith(you, 'unconventionalLeader'));
    return [{ scope, type: 'lose', resource: choice.args.resource, amount: 1 }];
  },
};

const TRACK_CHOICES = /* @__PURE__ */ TRACKS.map(
  (track) => ({ move: 'chooseTrack', args: { track } }) as const,
);

/** U74: the current player chooses which track advances. */
export const chooseTrack: Rule<'chooseTrack', 'chooseTrack'> = {
  ask(state, { card }) {
    const seat = inBrig(playerAt(state, state.current))
      ? holderOf(state, 'captain')
      : state.current;
    return ask(seat, { kind: 'track', card }, TRACK_CHOICES);
  },
  answer: (_state, { card }, { args: { track } }, seat) => [
    { scope: scopeOf(seat, card), type: 'advance', track, steps: 1 },
  ],
};
