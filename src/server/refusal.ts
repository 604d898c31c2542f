/** What the sender of a refused message gets, as the socket event `refused`. */
export interface ServerRefusal {
  code: 'tooLarge' | 'tooFast' | 'badMessage' | 'noSuchMatch' | 'unauthorized' | 'serverError';
  message: string;
}

/** Thrown by a guard, to end a job and tell its sender why. */
export class Refused extends Error {
  constructor(
    readonly code: ServerRefusal['code'],
    message: string,
  ) {
    super(message);
  }
}
