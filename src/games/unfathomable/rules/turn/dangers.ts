/** U144-U146: the ways to lose that are near, for a board to warn of. */
import { ROOMS } from '../../cards/board';
import { RESOURCES } from '../../cards/components';
import type { Ending } from '../../types/outcome';
import type { TableView } from '../../types/view';

/** A way to lose. `left` counts the steps of a dial, the sound rooms, or the Deep Ones in supply. */
export interface Danger {
  ending: Exclude<Ending, 'arrival'>;
  left: number;
}

/** One mythos card and its activation can take about this much. */
const NEAR = { dial: 2, rooms: 2, deepOnes: 5 };

export function dangersOf({ dials, spaces, supply }: TableView): Danger[] {
  const soundRooms = ROOMS.filter((room) => !spaces[room].damage).length;
  const ways: [Danger['ending'], left: number, near: number][] = [
    ...RESOURCES.map((dial): (typeof ways)[number] => [dial, dials[dial], NEAR.dial]),
    ['sixRoomsDamaged', soundRooms, NEAR.rooms],
    ['tooFewDeepOnes', supply.deepOnes, NEAR.deepOnes],
  ];
  return ways.flatMap(([ending, left, near]) => (left <= near ? { ending, left } : []));
}
