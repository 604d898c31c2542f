/** Body plans, in a box of 160 by 80 in which the fish faces right. */

/** A fin along the back (side -1) or the belly (1), from one share of the length to another. */
export type Fin = readonly [
  shape: 'spiny' | 'soft' | 'blade' | 'ribbon',
  side: -1 | 1,
  from: number,
  to: number,
  height: number,
];

export type Tail = 'fork' | 'fan' | 'round' | 'crescent' | 'shark' | 'none';

export interface Plan {
  /** The x of the nose. */
  nose: number;
  length: number;
  /** Half the body's height, at its `peak` and at the root of its tail. */
  depth: number;
  root: number;
  peak: number;
  /** From 0.45, a blunt head, to 1, a pointed one. */
  snout: number;
  wave?: number;
  tail: Tail;
  fins: readonly Fin[];
}

export type SwimmerName =
  | 'perch'
  | 'disc'
  | 'slim'
  | 'stout'
  | 'tuna'
  | 'billfish'
  | 'shark'
  | 'eel'
  | 'tadpole'
  | 'angler'
  | 'flatfish';
/** Rays and seahorses have outlines of their own. */
export type PlanName = SwimmerName | 'ray' | 'seahorse';

// prettier-ignore
export const PLANS: Readonly<Record<SwimmerName, Plan>> = {
  perch: {
    nose: 146, length: 106, depth: 20, root: 5.5, peak: 0.4, snout: 0.72, tail: 'fork',
    fins: [['spiny', -1, 0.24, 0.62, 12], ['soft', -1, 0.6, 0.85, 12], ['soft', 1, 0.6, 0.84, 11], ['blade', 1, 0.3, 0.42, 11]],
  },
  disc: {
    nose: 132, length: 84, depth: 26, root: 4.5, peak: 0.52, snout: 0.95, tail: 'fan',
    fins: [['soft', -1, 0.3, 0.88, 14], ['soft', 1, 0.5, 0.88, 13], ['blade', 1, 0.3, 0.42, 14]],
  },
  slim: {
    nose: 152, length: 120, depth: 13, root: 4, peak: 0.38, snout: 0.72, tail: 'fork',
    fins: [['blade', -1, 0.36, 0.54, 13], ['soft', 1, 0.66, 0.84, 7], ['blade', 1, 0.42, 0.5, 8], ['soft', -1, 0.76, 0.85, 5]],
  },
  stout: {
    nose: 142, length: 102, depth: 23, root: 7.5, peak: 0.38, snout: 0.58, tail: 'round',
    fins: [['spiny', -1, 0.25, 0.62, 10], ['soft', -1, 0.62, 0.86, 13], ['soft', 1, 0.64, 0.85, 12], ['soft', 1, 0.3, 0.44, 10]],
  },
  tuna: {
    nose: 152, length: 122, depth: 18, root: 2.5, peak: 0.4, snout: 0.82, tail: 'crescent',
    fins: [['blade', -1, 0.28, 0.48, 12], ['blade', -1, 0.53, 0.63, 18], ['blade', 1, 0.56, 0.66, 16], ['spiny', -1, 0.7, 0.95, 4], ['spiny', 1, 0.72, 0.95, 4]],
  },
  billfish: {
    nose: 130, length: 106, depth: 12, root: 2.5, peak: 0.3, snout: 0.9, tail: 'crescent',
    fins: [['blade', -1, 0.2, 0.42, 20], ['ribbon', -1, 0.3, 0.8, 6], ['blade', 1, 0.6, 0.72, 10], ['blade', 1, 0.22, 0.3, 14]],
  },
  shark: {
    nose: 156, length: 126, depth: 13.5, root: 3.5, peak: 0.36, snout: 0.7, tail: 'shark',
    fins: [['blade', -1, 0.33, 0.53, 19], ['blade', -1, 0.77, 0.85, 7], ['blade', 1, 0.26, 0.41, 19], ['blade', 1, 0.62, 0.71, 7]],
  },
  eel: {
    nose: 154, length: 148, depth: 7.5, root: 0.8, peak: 0.14, snout: 0.65, wave: 13, tail: 'none',
    fins: [['ribbon', -1, 0.14, 1, 6], ['ribbon', 1, 0.45, 1, 5]],
  },
  tadpole: {
    nose: 150, length: 144, depth: 17, root: 0.6, peak: 0.2, snout: 0.6, wave: 4, tail: 'none',
    fins: [['blade', -1, 0.2, 0.32, 17], ['ribbon', -1, 0.36, 1, 6], ['ribbon', 1, 0.34, 1, 7]],
  },
  angler: {
    nose: 128, length: 84, depth: 25, root: 6, peak: 0.36, snout: 0.46, tail: 'round',
    fins: [['spiny', -1, 0.58, 0.84, 11], ['soft', 1, 0.64, 0.86, 10]],
  },
  flatfish: {
    nose: 142, length: 102, depth: 22, root: 5, peak: 0.46, snout: 0.78, tail: 'round',
    fins: [['ribbon', -1, 0.08, 0.95, 10], ['ribbon', 1, 0.2, 0.95, 10]],
  },
};

/** Each starts at the root of the tail, which is at 0,0. */
export const TAILS: Readonly<Record<Tail, string>> = {
  fork: 'M5-4C-6-8-14-19-27-20C-22-12-19-5-14 0C-19 5-22 12-27 20C-14 19-6 8 5 4Z',
  fan: 'M5-3L-19-15Q-25 0-19 15L5 3Z',
  round: 'M5-5C-8-10-15-18-22-14C-29-7-29 7-22 14C-15 18-8 10 5 5Z',
  crescent: 'M5-2C-4-6-9-21-22-27C-16-16-13-8-11 0C-13 8-16 16-22 27C-9 21-4 6 5 2Z',
  shark: 'M6-3C-6-7-14-21-28-25C-24-15-17-7-13 1C-14 7-16 11-18 16C-9 13-3 6 6 3Z',
  none: '',
};
