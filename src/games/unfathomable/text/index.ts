/** Everything that the game says, in our own words and made from typed fields. */
export { cardFace, describe, type Describable, type DescribeOptions } from './describe';
export type { CardFace, CardPart, CardRef } from './faces';
export { displayName } from './names';
