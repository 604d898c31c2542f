/** `bgio-fathom/replay`: records of finished matches, and all that can be made of one. It runs anywhere. */
export { replay } from '../catalog/record';
export { readRecords } from '../catalog/replay/record-file';
export { recordOf } from '../catalog/replay/record-of';
export { review } from '../catalog/replay/review';
export { serveReviews } from '../catalog/replay/serve-reviews';
export { openReplay } from '../catalog/replay/timeline';

export type { GameRecord, RecordedMove, ReplayStep } from '../catalog/record';
export type { FinishedMatch } from '../catalog/replay/record-of';
export type { ReviewOptions } from '../catalog/replay/review';
export type { Replay } from '../catalog/replay/timeline';
export type { Review, ReviewChart, ReviewLine, SecondThought } from '../client/timeline';
