/** A selection for a pick: places in its `from`, in the order chosen, as an id may stand twice. */
import { fieldOf } from '../engine/fields';
import type { Move, Option, OptionPick } from '../engine/contract';
import { isIdList } from '../engine/picks';

export type Selection = readonly number[];

/** The selection that a move's arguments hold. */
export function selectionIn({ args }: Move, pick: OptionPick): Selection {
  const ids = fieldOf(args, pick.key);
  const places: number[] = [];
  for (const id of isIdList(ids) ? ids : []) {
    const place = pick.from.findIndex((item, n) => item.id === id && !places.includes(n));
    if (place >= 0) places.push(place);
  }
  return places;
}

/** One too many pushes out the oldest, so that changing one's mind is a single click. */
export function togglePlace(pick: OptionPick, selection: Selection, place: number): Selection {
  if (selection.includes(place)) return selection.filter((each) => each !== place);
  const grown = [...selection, place];
  return grown.length > pick.max ? grown.slice(1) : grown;
}

/** Takes one more of an id while it can, and then puts them all back. */
export function toggleId(pick: OptionPick, selection: Selection, id: string): Selection {
  const others = selection.filter((place) => pick.from[place]?.id !== id);
  const free = pick.from.findIndex((item, n) => item.id === id && !selection.includes(n));
  if (free < 0) return others;
  if (selection.length < pick.max) return [...selection, free];
  return others.length === 0 ? [] : [...selection.filter((place) => place !== others[0]), free];
}

/** Whether a move is this option, whatever it selects for the option's pick. */
export function isOption(move: Move, option: Option): boolean {
  return (
    move.move === option.move &&
    Object.entries(option.args).every(([key, value]) => {
      const given = fieldOf(move.args, key);
      if (key === option.pick?.key || (key === 'prompt' && given === undefined)) return true;
      return JSON.stringify(given) === JSON.stringify(value);
    })
  );
}

/** The ids that a move picks for an option: none, if that has no pick. */
export function idsIn(move: Move, { pick }: Option): string[] {
  return pick ? selectionIn(move, pick).flatMap((place) => pick.from[place]?.id ?? []) : [];
}
