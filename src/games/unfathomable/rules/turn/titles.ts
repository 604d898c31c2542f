/** U30, U117-U119: who holds each title, and who inherits it. */
import { findLast, must } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { CHARACTERS } from '../../cards/characters';
import { TITLES, type Title } from '../../cards/components';
import { inBrig, isHuman, type Player, type State } from '../state';

/** The humans in play, from the highest in the title's line to the lowest. */
export function lineOf(state: State, title: Title): Player[] {
  const rank = (player: Player): number => CHARACTERS[player.character].line[title];
  return state.players.filter(isHuman).sort((a, b) => rank(a) - rank(b));
}

export function giveTitle(state: State, title: Title, { seat }: Player): void {
  const from = state.titles[title];
  if (from === seat) return;
  state.titles[title] = seat;
  emit(state, { type: 'titlePassed', title, from, to: seat });
}

/** U117, U118: to the highest free human but the loser, who keeps it only if there is none. */
export function awardTitle(state: State, title: Title, loser?: Player): void {
  const line = lineOf(state, title);
  const free = line.filter((player) => !inBrig(player));
  const heir = free.find((player) => player !== loser) ?? free[0] ?? line[0];
  giveTitle(state, title, must(heir, 'a human to hold a title'));
}

export function loseTitles(state: State, loser: Player): void {
  for (const title of TITLES) {
    if (state.titles[title] === loser.seat) awardTitle(state, title, loser);
  }
}

/** M43, once the deposed player is in the Brig: the lowest free human takes the title. */
export function raiseLowest(state: State, title: Title): void {
  const lowest = findLast(lineOf(state, title), (player) => !inBrig(player));
  if (lowest) giveTitle(state, title, lowest);
  else awardTitle(state, title);
}
