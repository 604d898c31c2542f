/** The expansion's part of the state, and the pieces that it puts on the board. */
import type { Seat } from '../../../../engine/contract';
import { must } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { isDeck, isRoom, isWater, SEA, type SpaceId } from '../../cards/board';
import { moveCharacter, moveDeepOnes } from '../../rules/monsters/figures';
import { playerAt, type State } from '../../rules/state';
import { ask, chosenSpace, DONE, spaceOptions, type Rule, type Step } from '../../rules/step-types';
import type { Figure, Scope } from '../../types/in-progress';
import { isAlly } from '../cards/allies';
import { HORRORS, isHorror } from '../cards/components';
import type { AllyId, Horror } from '../types/pieces';
import type { AbyssState, OpenAbyss } from '../types/table';

export const partOf = (state: State): AbyssState =>
  must(state.expansions?.fromTheAbyss, 'its part for From the Abyss');
export const abyssOf = (state: State): OpenAbyss => partOf(state).open;

export function changePart(state: State, changes: Partial<AbyssState>): void {
  state.expansions = { ...state.expansions, fromTheAbyss: { ...partOf(state), ...changes } };
}

export function change(state: State, changes: Partial<OpenAbyss>): void {
  changePart(state, { open: { ...abyssOf(state), ...changes } });
}

export const isOpenSpace = (space: SpaceId): boolean => isDeck(space) || isRoom(space);

/** A19: where a spawn that is aimed at a space lands. */
export const landing = (space: SpaceId): SpaceId =>
  space === 'sick-bay' ? 'chapel' : space === 'brig' ? 'cargo-hold' : space;

/** A34: the Tendril is in two spaces at once. */
export function spacesOfHorror({ horrors }: OpenAbyss, horror: Horror): SpaceId[] {
  const space = horrors[horror];
  if (space === null) return [];
  return horror === 'tendril' && isWater(space) ? [space, SEA[space].arrow] : [space];
}

/** Each horror once, with the first of these spaces that it is in. */
export function horrorsIn(
  abyss: OpenAbyss,
  spaces: readonly SpaceId[],
): { horror: Horror; space: SpaceId }[] {
  const found = [];
  for (const horror of HORRORS) {
    if (abyss.horrors[horror] === null) continue;
    const space = spacesOfHorror(abyss, horror).find((each) => spaces.includes(each));
    if (space) found.push({ horror, space });
  }
  return found;
}

export const horrorsOnBoard = ({ horrors }: OpenAbyss): Horror[] =>
  HORRORS.filter((horror) => horrors[horror] !== null);

export const alliesIn = ({ allies }: OpenAbyss, spaces: readonly SpaceId[]): AllyId[] =>
  allies.filter(({ space }) => spaces.includes(space)).map(({ ally }) => ally);

export const alliesHeldBy = ({ heldAllies }: OpenAbyss, holder: Seat): AllyId[] =>
  heldAllies.filter(({ seat }) => seat === holder).map(({ ally }) => ally);

export const spaceOfAlly = ({ allies }: OpenAbyss, id: AllyId): SpaceId | undefined =>
  allies.find(({ ally }) => ally === id)?.space;

/** A41, A46: the token is back on Start by the time that the last horror has gone. */
export function moveHorror(state: State, horror: Horror, to: SpaceId | null): void {
  const { horrors } = abyssOf(state);
  const from = horrors[horror];
  if (from === to) return;
  change(state, { horrors: { ...horrors, [horror]: to }, horrorTrack: 0 });
  emit(state, { type: 'horrorMoved', horror, from, to });
}

export function moveAlly(state: State, ally: AllyId, to: SpaceId): void {
  const abyss = abyssOf(state);
  const from = spaceOfAlly(abyss, ally) ?? null;
  if (from === to) return;
  change(state, {
    allies: [...abyss.allies.filter((each) => each.ally !== ally), { ally, space: to }],
  });
  emit(state, { type: 'allyMoved', ally, from, to });
}

export function movePassengers(
  state: State,
  from: SpaceId | 'supply',
  to: SpaceId | 'supply',
  most = Infinity,
): void {
  const count = Math.min(most, state.passengers[from]);
  if (count === 0 || from === to) return;
  state.passengers[from] -= count;
  state.passengers[to] += count;
  emit(state, { type: 'passengersMoved', from, to, count });
}

export const moving = (
  scope: Scope,
  piece: Figure,
  from: SpaceId,
  to: readonly SpaceId[],
): Step => ({
  type: 'movePiece',
  scope,
  piece,
  from,
  to: to.filter((space) => space !== from),
});

/** "You" pick where one piece goes. */
export const movePiece: Rule<'movePiece', 'chooseSpace'> = {
  ask: (_state, { scope: { you, source }, piece: figure, from, to }) =>
    ask(you, { kind: 'moveFigure', source, figure, from }, spaceOptions(to)),
  answer(state, { piece, from }, option) {
    const to = chosenSpace(option);
    if (piece === 'deepOne') moveDeepOnes(state, from, to, 1);
    else if (piece === 'passenger') movePassengers(state, from, to, 1);
    else if (isHorror(piece)) moveHorror(state, piece, to);
    else if (isAlly(piece)) moveAlly(state, piece, to);
    else moveCharacter(state, playerAt(state, piece), to);
    return DONE;
  },
};
