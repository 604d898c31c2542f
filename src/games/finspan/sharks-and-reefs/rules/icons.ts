/** The new icons (S11-S16): one record for each. */
import { emit } from '../../../../engine/state';
import { DIVE_SITES, type DiveSite } from '../../cards/card';
import { SPACES } from '../../cards/mat';
import { addYoung, consumeFromHand, preyOf, type IconRule } from '../../rules/icons';
import { formSchool, spaceOf } from '../../rules/ocean';
import { playerAt, type Ocean } from '../../rules/state';
import type { RawOptionOf } from '../../types/moves';
import type { Space } from '../../types/view';
import { YOUNG_SCATTERED } from '../cards/components';
import type { ReefIcon } from '../types';
import { addCoral, isFull } from './reefs';

const ADD_CORAL: Readonly<Record<DiveSite, RawOptionOf<'addCoral'>>> = {
  blue: { move: 'addCoral', args: { reef: 'blue' } },
  purple: { move: 'addCoral', args: { reef: 'purple' } },
  green: { move: 'addCoral', args: { reef: 'green' } },
};

/** S11, S12: one coral for nothing, in any of these reefs that is not full. */
function coralIn(...reefs: DiveSite[]): IconRule<RawOptionOf<'addCoral'>> {
  return {
    moves: ['addCoral'],
    gives: ({ args }) => reefs.includes(args.reef),
    ...(reefs.length > 1 && { wild: true }),
    addUses(state, { seat }, uses) {
      for (const reef of reefs) {
        if (!isFull(state, seat, reef) && !uses.includes(ADD_CORAL[reef]))
          uses.push(ADD_CORAL[reef]);
      }
    },
    use: (state, { seat }, { args }) => addCoral(state, seat, args.reef),
  };
}

/** The pick starts with the spaces that are nearest to a new school. */
function scatterFrom(ocean: Ocean, from: Space): RawOptionOf<'scatter'> {
  const nearness = (space: Space): number =>
    space.school && space !== from ? -1 : space.young + (space.fish === null ? 0 : 0.5);
  const ranked = [...ocean].sort((a, b) => nearness(b) - nearness(a));
  const spaces = ranked.slice(0, YOUNG_SCATTERED).map(({ id }) => id);
  const pick = {
    key: 'spaces',
    from: ocean.map(({ id }) => id),
    min: YOUNG_SCATTERED,
    max: YOUNG_SCATTERED,
  };
  return { move: 'scatter', args: { from: from.id, spaces }, pick };
}

/** S13-S15: a school becomes four young in four spaces. With no school it is one young. */
const scatter: IconRule<RawOptionOf<'scatter' | 'scatterYoung'>> = {
  moves: ['scatter', 'scatterYoung'],
  addUses(state, { seat }, uses) {
    const { ocean } = playerAt(state, seat);
    const schools = ocean.filter(({ school }) => school);
    for (const from of schools) uses.push(scatterFrom(ocean, from));
    if (schools.length > 0) return;
    for (const { id } of SPACES) uses.push({ move: 'scatterYoung', args: { space: id } });
  },
  use(state, { seat }, use) {
    if (use.move === 'scatterYoung') return addYoung(state, seat, use.args.space);
    const { from, spaces } = use.args;
    spaceOf(state, seat, from).school = false;
    for (const id of spaces) spaceOf(state, seat, id).young += 1;
    emit(state, { type: 'scattered', seat, from, spaces });
    // S14: schools form at once, also from young that lay beside the one that is gone.
    for (const id of [from, ...spaces]) formSchool(state, seat, spaceOf(state, seat, id));
  },
};

/** S16: any of the player's fish, a forage fish too, consumes a shorter card from the hand. */
const anyConsume: IconRule<RawOptionOf<'feed'>> = {
  moves: ['feed'],
  addUses(state, { seat }, uses) {
    for (const { id: space } of SPACES) {
      for (const card of preyOf(state, seat, space))
        uses.push({ move: 'feed', args: { card, space } });
    }
  },
  use: (state, { seat }, { args }) => consumeFromHand(state, seat, args.card, args.space),
};

export const REEF_ICONS: Readonly<Record<ReefIcon, IconRule>> = {
  blueCoral: /* @__PURE__ */ coralIn('blue'),
  purpleCoral: /* @__PURE__ */ coralIn('purple'),
  greenCoral: /* @__PURE__ */ coralIn('green'),
  anyCoral: /* @__PURE__ */ coralIn(...DIVE_SITES),
  scatter,
  anyConsume,
};
