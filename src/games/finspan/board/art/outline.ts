/** Turns a body plan into SVG paths. */
import { PLANS, TAILS, type Fin, type Plan, type PlanName } from './plans';

export type Point = readonly [x: number, y: number];

export interface Outline {
  body: string;
  /** Behind the body. */
  fins: string;
  finRays: string;
  /** Over the body. */
  sideFin: string;
  /** Gills, mouth and the like. */
  lines: string;
  teeth: string;
  eyes: readonly Point[];
  eyeSize: number;
  /** Along the belly, for a fish that glows, and along the back, for one that stings. */
  belly: readonly Point[];
  back: readonly Point[];
  lure?: Point;
}

export const xy = ([x, y]: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
const shares = (count: number): number[] => Array.from({ length: count + 1 }, (_, n) => n / count);
const through = (points: readonly Point[]): string => `M${points.map(xy).join('L')}`;

function halfHeight({ depth, root, peak, snout }: Plan, t: number): number {
  if (t < peak) return depth * (1 - (1 - t / peak) ** 2) ** snout;
  return (
    root + (depth - root) * Math.abs(Math.cos((((t - peak) / (1 - peak)) * Math.PI) / 2)) ** 1.4
  );
}

/** The point a share `t` of the way to the tail, and from the back (-1) to the belly (1). */
function at(plan: Plan, t: number, across: number, out = 0, aft = 0): Point {
  const spine = 40 + (plan.wave ?? 0) * Math.sin(t * 9.5 - 2.6) * Math.min(1, t * 2.5);
  return [plan.nose - t * plan.length - aft, spine + across * (halfHeight(plan, t) + out)];
}

const FIN_HEIGHTS: Readonly<Record<Fin[0], (u: number, n: number) => number>> = {
  spiny: (u, n) => Math.min(1, u * 6) * (1 - u * 0.35) * (n % 2 ? 1 : 0.62),
  soft: (u) => Math.abs(Math.sin(Math.PI * u ** 1.15)) ** 0.5,
  blade: (u) => (u <= 0.5 ? (u * 2) ** 0.75 : (2 - u * 2) ** 2.4),
  ribbon: (u) => Math.abs(Math.sin(Math.PI * u)) ** 0.4,
};

function finOf(plan: Plan, [shape, side, from, to, height]: Fin): { fin: string; rays: string } {
  const ribs = shares(shape === 'ribbon' ? 36 : 14).map((u, n) => {
    const t = from + (to - from) * u;
    const out = height * FIN_HEIGHTS[shape](u, n);
    const sweep = shape === 'blade' ? 0.7 : 0.45;
    return { base: at(plan, t, side * 0.6), tip: at(plan, t, side, out, out * sweep) };
  });
  const edge = [...ribs.map(({ tip }) => tip), ...ribs.map(({ base }) => base).reverse()];
  const rays = shape === 'blade' ? [] : ribs.filter((_, n) => n % 2);
  return {
    fin: `${through(edge)}Z`,
    rays: rays.map(({ base, tip }) => through([base, tip])).join(''),
  };
}

/** A path whose numbers are all pairs, moved so that its 0,0 lies at a point. */
function moved(path: string, [dx, dy]: Point): string {
  return path.replace(
    /(-?\d+)(?: |(?=-))(-?\d+)/g,
    (_, x: string, y: string) => ` ${xy([Number(x) + dx, Number(y) + dy])}`,
  );
}

function faceOf(name: PlanName, plan: Plan): Pick<Outline, 'lines' | 'teeth'> {
  const head = (name === 'eel' ? 17 : 28) / plan.length;
  const gill = (t: number, reach: number): string =>
    `M${xy(at(plan, t, -reach))}Q${xy(at(plan, t + 0.06, 0))} ${xy(at(plan, t, reach))}`;
  const shark = name === 'shark';
  const gills = shark
    ? [0.2, 0.23, 0.26].map((t) => gill(t, 0.35)).join('')
    : gill(head * 0.9, 0.65);
  const gape = head * (name === 'angler' ? 0.75 : shark ? 0.7 : 0.42);
  const jaw = (u: number, drop = 0): Point => {
    const [x, y] = at(plan, (shark ? 0.06 : 0.004) * (1 - u) + gape * u, shark ? 0.55 : 0.36);
    return [x, y + drop];
  };
  const fang = name === 'angler' ? 6 : 3;
  return {
    lines: gills + through(shares(4).map((u) => jaw(u))),
    teeth: `${through(shares(8).map((u, n) => jaw(u, n % 2 ? fang : 0)))}Z`,
  };
}

function swimmer(name: PlanName, plan: Plan): Outline {
  // Squared, so that the points lie closest round the nose.
  const along = shares(44).map((u) => u ** 1.7);
  const edge = [
    ...along.map((t) => at(plan, t, -1)),
    ...along.map((t) => at(plan, t, 1)).reverse(),
  ];
  const fins = plan.fins.map((fin) => finOf(plan, fin));
  const root = at(plan, 1, 0);
  const rayed = plan.tail === 'fork' || plan.tail === 'fan' || plan.tail === 'round';
  const tailRays = rayed ? 'M0-2L-18-12M0-1L-16-5M0 1L-16 5M0 2L-18 12' : '';
  const bill = name === 'billfish' ? moved('M-8-3L29-1L-8 2Z', at(plan, 0, 0)) : '';
  const rod = name === 'angler' ? 'M108 19Q122-4 141 17' : '';
  const face = faceOf(name, plan);
  const paddle = 'M0 0C-6-3-16-1-20 4C-14 10-5 7 0 0Z';
  return {
    body: `${through(edge)}Z`,
    fins: fins.map(({ fin }) => fin).join('') + moved(TAILS[plan.tail], root) + bill,
    finRays: fins.map(({ rays }) => rays).join('') + moved(tailRays, root),
    sideFin:
      name === 'shark' || name === 'eel' ? '' : moved(paddle, at(plan, 35 / plan.length, 0.2)),
    lines: face.lines + rod,
    teeth: face.teeth,
    eyes: [at(plan, (name === 'eel' ? 8 : 14) / plan.length, -0.28)],
    eyeSize: name === 'shark' || name === 'eel' ? 2.2 : Math.min(4.2, plan.depth / 3.8),
    belly: shares(7).map((u) => at(plan, 0.24 + u * 0.6, 0.62)),
    back: shares(4).map((u) => at(plan, 0.26 + u * 0.34, -1)),
    ...(name === 'angler' && { lure: [141, 20] }),
  };
}

const RAY: Outline = {
  body: 'M144 40C140 30 128 28 118 20C108 12 98 4 86 3C88 16 80 28 66 34L58 37V43L66 46C80 52 88 64 86 77C98 76 108 68 118 60C128 52 140 50 144 40Z',
  fins: 'M62 37C40 36 26 44 6 34C24 48 42 41 62 43ZM72 34L56 28L58 38ZM72 46L56 52L58 42Z',
  finRays: '',
  sideFin: '',
  lines: 'M120 40H66M118 31Q100 28 78 35M118 49Q100 52 78 45',
  teeth: '',
  eyes: [
    [128, 35],
    [128, 45],
  ],
  eyeSize: 2.2,
  belly: [
    [110, 22],
    [100, 16],
    [110, 58],
    [100, 64],
  ],
  back: [
    [52, 38],
    [44, 38],
  ],
};

const SEAHORSE: Outline = {
  body: 'M82 5C90 3 95 8 97 13L112 17L111 22L94 21C90 22 88 24 89 27C101 34 100 48 88 55C82 59 80 63 82 68C84 72 90 71 89 67C88 65 86 66 86 64C92 60 97 68 92 74C86 80 74 77 73 66C72 58 75 52 73 44C71 36 69 28 71 18C72 11 76 6 82 5Z',
  fins: 'M74 36C66 32 58 36 57 43C58 50 66 53 75 50ZM76 10L72 2L80 6L83 0L87 6ZM72 16L65 14L71 22L64 24L72 29Z',
  finRays: 'M73 41L61 38M73 43L59 44M73 46L62 49',
  sideFin: '',
  lines: 'M80 31L92 31M81 37L96 38M82 43L95 45M80 49L90 52M75 58L82 60',
  teeth: '',
  eyes: [[88, 13]],
  eyeSize: 2.6,
  belly: [
    [92, 35],
    [93, 42],
    [89, 49],
  ],
  back: [
    [73, 16],
    [71, 26],
  ],
};

/** `build` makes the fish deeper (above 1) or slimmer than its plan. */
export function outlineOf(name: PlanName, build: number): Outline {
  if (name === 'ray') return RAY;
  if (name === 'seahorse') return SEAHORSE;
  return swimmer(name, { ...PLANS[name], depth: PLANS[name].depth * build });
}
