/** A5-A15: setting up with the expansion, and the preludes. */

import * as z from 'zod/mini';
import { shuffle } from '../../../../engine/chance';
import { must, without } from '../../../../engine/lists';
import { wholeNumber } from '../../../../engine/parse';
import { emit } from '../../../../engine/state';
import { RAIL } from '../../cards/board';
import { RESOURCES, SKILLS, TITLES, type Resource } from '../../cards/components';
import { cardSetOf } from '../../rules/card-set';
import { rollFor } from '../../rules/checks/dice';
import { skillSetOf, takeSkillCard } from '../../rules/effects/hands';
import { moveMonarch, spawnDeepOnes } from '../../rules/monsters/figures';
import { REVISION } from '../../rules/revisions';
import { playersInOrder, type State } from '../../rules/state';
import { DONE, rescoped, resolving, type Step, type Steps } from '../../rules/step-types';
import type { UnfathomableTable } from '../../rules/table';
import { embark } from '../../rules/turn/setup';
import { giveTitle, lineOf } from '../../rules/turn/titles';
import { setTrack } from '../../rules/turn/tracks';
import type { Scope } from '../../types/in-progress';
import { ALLY_IDS } from '../cards/allies';
import { ABYSS_DAMAGE, HORRORS, PRELUDE_KINDS, PRELUDES } from '../cards/components';
import type { PreludeId } from '../types/pieces';
import type { AbyssTableOptions, OpenAbyss } from '../types/table';
import { shuffleAllies } from './ally-deck';
import { turnUpHorror } from './horrors';
import { abyssOf, change, movePassengers } from './part';
import { runBase, you, type Rules } from './records';
import { characterCardOf } from './turn';

const PRELUDES_OF_A_KIND = 5;
const PRELUDE = { travel: 2, dial: 2, boons: 4, cards: 3 };

export function tableFields(): z.core.$ZodShape {
  const count = z.optional(wholeNumber(0, PRELUDES_OF_A_KIND));
  const error = `must be true, false, a list of different preludes, or { day, twilight, night } with 0 to ${PRELUDES_OF_A_KIND} of each`;
  const named = z
    .array(z.enum(PRELUDES.map(({ id }) => id)))
    .check(z.refine((ids) => new Set(ids).size === ids.length, { error }));
  return {
    preludes: z.optional(
      z.union([z.boolean(), z.strictObject({ day: count, twilight: count, night: count }), named], {
        error,
      }),
    ),
  };
}

export function tableProblem({
  setup,
  revision = REVISION,
}: UnfathomableTable): string | undefined {
  if (setup === 'learning') return 'setup: the learning game is not played with From the Abyss';
  return revision < 2 ? 'revision: From the Abyss needs revision 2 or later' : undefined;
}

const isList = (wanted: unknown): wanted is readonly PreludeId[] => Array.isArray(wanted);

/** A14, A15. */
function drawPreludes({ chance }: State, wanted: AbyssTableOptions['preludes']): PreludeId[] {
  if (!wanted) return [];
  return PRELUDE_KINDS.flatMap((kind) => {
    const ids = PRELUDES.filter((each) => each.kind === kind).map(({ id }) => id);
    if (isList(wanted)) return wanted.filter((id) => ids.includes(id));
    return shuffle(chance, ids).slice(0, wanted === true ? 1 : (wanted[kind] ?? 0));
  });
}

export function setUp(state: State, table: UnfathomableTable): void {
  const open: OpenAbyss = {
    horrors: { shoggoth: null, spirit: null, tendril: null },
    horrorTrack: 0,
    allies: [],
    heldAllies: [],
    goneAllies: [],
    usedAlly: [],
    freeUses: [],
    providence: 0,
    characterCards: [],
    secondImprovements: [],
    preludes: drawPreludes(state, table.preludes),
    respite: false,
    mixedDecks: [],
  };
  const fromTheAbyss = {
    open,
    allyDeck: [],
    burnedAllies: [],
    peek: null,
    placedChaos: [],
    nextHorrors: [],
  };
  state.expansions = { ...state.expansions, fromTheAbyss };
  shuffleAllies(state, ALLY_IDS);
  state.damageDeck = shuffle(state.chance, [...state.damageDeck, ...ABYSS_DAMAGE]);
}

function spreadRumors(state: State): void {
  for (const skill of SKILLS) {
    const strangers = [takeSkillCard(state, 'boon'), takeSkillCard(state, 'treachery')].filter(
      (card) => card !== undefined,
    );
    state.skillDecks[skill] = shuffle(state.chance, [...state.skillDecks[skill], ...strangers]);
  }
  change(state, { mixedDecks: SKILLS });
}

function teachLessons(state: State): void {
  const absent = shuffle(
    state.chance,
    without(
      cardSetOf(state).characters,
      state.players.map(({ character }) => character),
    ),
  );
  for (const player of playersInOrder(state)) {
    const feat = must(absent.pop(), 'a feat to give');
    player.moreFeats = [feat];
    emit(state, { type: 'featGained', seat: player.seat, feat });
  }
}

function delegate(state: State): void {
  for (const title of TITLES) {
    const line = lineOf(state, title);
    giveTitle(
      state,
      title,
      must(line[line.findIndex(({ seat }) => seat === state.titles[title]) + 1], 'an heir'),
    );
  }
}

function outpace(state: State): void {
  for (const place of ['deck-1', 'deck-2', 'water-1', 'water-2'] as const) {
    state.deepOnes[place] -= 1;
    state.deepOnes.supply += 1;
    emit(state, { type: 'deepOnesRecalled', place, count: 1 });
  }
}

/** The dials that still stand where this game started them. */
const rollResource =
  (by: number): PreludeRule =>
  (state, scope, dials) =>
    rollFor(scope, {
      for: 'resource',
      by,
      among: RESOURCES.filter((resource) => state.dials[resource] === dials[resource]),
    });

type PreludeRule = (state: State, scope: Scope, dials: Record<Resource, number>) => Steps;

const atOnce =
  (act: (state: State) => void): PreludeRule =>
  (state) => {
    act(state);
    return DONE;
  };

const PRELUDE_RULES: Readonly<Record<PreludeId, PreludeRule>> = {
  'favorable-conditions': atOnce((state) => setTrack(state, 'travel', PRELUDE.travel)),
  outpace: atOnce(outpace),
  respite: atOnce((state) => change(state, { respite: true })),
  surplus: rollResource(PRELUDE.dial),
  volunteer: (_state, scope) =>
    resolving(
      [
        { type: 'spawnAlly', count: 1, place: 'yourSpace' },
        { type: 'favour', count: PRELUDE.boons },
      ],
      scope,
    ),
  'cargo-raid': (_state, scope) =>
    resolving([{ type: 'as', who: 'eachCharacter', effects: [{ type: 'gainItem' }] }], scope),
  'delegate-authority': atOnce(delegate),
  preparation: (state, scope) =>
    playersInOrder(state).map((player) => ({
      type: 'drawFrom',
      scope: rescoped(scope, { you: player.seat }),
      from: skillSetOf(state, player),
      count: PRELUDE.cards,
    })),
  'spreading-rumors': atOnce(spreadRumors),
  'valuable-lessons': atOnce(teachLessons),
  'boarding-party': atOnce((state) => {
    const decks = ['deck-3', 'deck-4'] as const;
    spawnDeepOnes(state, decks, 1);
    for (const deck of decks) movePassengers(state, deck, RAIL[deck].water);
  }),
  doom: (state, scope) => [
    { scope, type: 'spawnHorror', horror: turnUpHorror(state, HORRORS), place: 'deck-1' },
  ],
  emergence: atOnce((state) => {
    moveMonarch(state, 'dagon', 'water-1');
    moveMonarch(state, 'hydra', 'water-2');
  }),
  malfunctions: (_state, scope) => resolving([{ type: 'damage' }, { type: 'damage' }], scope),
  shortage: rollResource(-PRELUDE.dial),
};

export const SETUP_STEPS: Rules<'embark' | 'firstAllies' | 'prelude'> = {
  embark: {
    run(state, step) {
      const steps = runBase(embark, state, step);
      change(state, {
        characterCards: state.players
          .filter((player) => characterCardOf(state, player))
          .map(({ seat }) => seat),
      });
      const preludes = abyssOf(state).preludes.map((prelude): Step => ({
        type: 'prelude',
        prelude,
        dials: { ...state.dials },
      }));
      return steps.flatMap((each): Steps => {
        if (each.type === 'drawFrom')
          return [{ ...each, from: skillSetOf(state, you(state, each)) }];
        return each.type === 'firstLoyalty' ? [{ type: 'firstAllies' }, ...preludes, each] : [each];
      });
    },
  },

  firstAllies: {
    run: (state) =>
      rollFor(
        { you: state.current, source: { type: 'rule', id: 'setup' } },
        { for: 'firstAlly', other: null },
      ),
  },

  prelude: {
    run(state, { prelude, dials }) {
      emit(state, { type: 'preludeDrawn', prelude });
      return PRELUDE_RULES[prelude](
        state,
        { you: state.current, source: { type: 'prelude', id: prelude } },
        dials,
      );
    },
  },
};
