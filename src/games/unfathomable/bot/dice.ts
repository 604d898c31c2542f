/** The odds of a roll. */
import { DIE_FACES, resultOf } from '../rules/checks/dice';

/** The mean of `worthOf` over the faces of the die. */
export function overFaces(modifier: number, worthOf: (result: number) => number): number {
  let sum = 0;
  for (let face = 1; face <= DIE_FACES; face++)
    sum += worthOf(resultOf({ face, modifier }) ?? face);
  return sum / DIE_FACES;
}

export const chanceToReach = (needs: number, modifier = 0): number =>
  overFaces(modifier, (result) => (result >= needs ? 1 : 0));
