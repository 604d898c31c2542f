import { memo, useId, type ReactElement } from 'react';
import { cached } from '../../../../engine/cached';
import { looksOf, type Drawable, type Looks } from './looks';
import { outlineOf, xy, type Outline, type Point } from './outline';

const OUTLINE = '#10202f';
const GLOW = '#9dfff0';

const times = (count: number, draw: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => draw(n)).join('');
const dot = (point: Point): string => `M${xy(point)}h0`;

/** Markings over the whole box, as strokes of one width. The body clips them. */
function markings({ pattern, chance }: Looks): { d: string; width: number; opacity: number } {
  const scattered = (count: number, columns: number, gap: number): string =>
    times(count, (n) =>
      dot([
        22 + ((n % columns) + chance(n + 9)) * gap,
        8 + (Math.floor(n / columns) + chance(n + 99)) * gap,
      ]),
    );
  switch (pattern) {
    case 'plain':
      return { d: 'M118 38Q80 33 20 40', width: 1, opacity: 0.35 };
    case 'bars':
      return {
        d: times(5, (n) => `M${108 - n * 17} 0q-9 40 0 80`),
        width: 4 + Math.round(chance(5) * 4),
        opacity: 0.72,
      };
    case 'stripes':
      return {
        d: times(5, (n) => `M120 ${28 + n * 6}Q80 ${12 + n * 14} 10 ${34 + n * 3}`),
        width: 2.2,
        opacity: 0.7,
      };
    case 'spots':
      return { d: scattered(77, 11, 9), width: 3.4, opacity: 0.75 };
    case 'mottled':
      return { d: scattered(48, 8, 12), width: 8, opacity: 0.36 };
    case 'scales':
      return {
        d: times(
          84,
          (n) => `M${112 - (n % 12) * 7} ${12 + Math.floor(n / 12) * 8 + (n % 2) * 4}q-5 4 0 8`,
        ),
        width: 0.9,
        opacity: 0.45,
      };
    case 'twoTone':
      return { d: 'M44 0q-10 40 0 80', width: 56, opacity: 0.55 };
  }
}

/** What the card's tags add: teeth, lights, spines and sparks. */
function TagArt({
  looks: { tags, plan },
  outline,
}: {
  looks: Looks;
  outline: Outline;
}): ReactElement {
  const lights = [
    ...(tags.includes('bioluminescent') ? outline.belly : []),
    ...(outline.lure ? [outline.lure] : []),
  ];
  const spines = outline.back.map((point) => `M${xy(point)}l-5-15l1 15z`).join('');
  return (
    <>
      {(tags.includes('predator') || plan === 'angler') && (
        <path d={outline.teeth} fill="#fff" strokeWidth={0.4} />
      )}
      {tags.includes('venomous') && <path d={spines} fill="#e85aa8" strokeWidth={0.5} />}
      {tags.includes('electric') && (
        <path
          d="M34 6l-8 12h6l-4 11l12-15h-6l5-8zM142 52l-7 10h5l-3 10l10-13h-5l4-7z"
          fill="#ffe14d"
          strokeWidth={0.6}
        />
      )}
      <path d={lights.map(dot).join('')} stroke={GLOW} strokeWidth={8} strokeOpacity={0.4} />
      <path d={lights.map(dot).join('')} stroke="#f0fffc" strokeWidth={3.2} strokeOpacity={1} />
    </>
  );
}

/** A jump in a replay draws dozens of fish anew. */
const outlineFor = /* @__PURE__ */ cached((fish: Drawable): Outline => {
  const { plan, chance } = looksOf(fish);
  return outlineOf(plan, 0.88 + chance(6) * 0.2);
});

/** A fish, drawn from its name, length, zones and tags. A `simple` one is for a thumbnail. */
export const FishArt = /* @__PURE__ */ memo(function FishArt({
  fish,
  simple,
}: {
  fish: Drawable;
  simple?: boolean;
}): ReactElement {
  const id = `fish${useId().replace(/\W/g, '')}`;
  const looks = looksOf(fish);
  const outline = outlineFor(fish);
  if (simple) {
    return (
      <svg className="fs-fish" viewBox="0 0 160 80" aria-hidden="true">
        <path d={outline.fins} fill={looks.fin} />
        <path d={outline.body} fill={looks.flank} />
      </svg>
    );
  }
  const marks = markings(looks);
  const eyes = outline.eyes.map(dot).join('');
  return (
    <svg className="fs-fish" viewBox="0 0 160 80" aria-hidden="true">
      <linearGradient id={`${id}skin`} x2="0" y2="1">
        <stop offset="0.05" stopColor={looks.back} />
        <stop offset="0.5" stopColor={looks.flank} />
        <stop offset="0.92" stopColor={looks.plan === 'ray' ? looks.back : looks.belly} />
      </linearGradient>
      <clipPath id={`${id}body`}>
        <path d={outline.body} />
      </clipPath>
      <g
        fill="none"
        stroke={OUTLINE}
        strokeOpacity={0.55}
        strokeWidth={0.9}
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <path d={outline.fins} fill={looks.fin} />
        <path d={outline.finRays} strokeOpacity={0.25} />
        <path d={outline.body} fill={`url(#${id}skin)`} />
        <path
          d={marks.d}
          clipPath={`url(#${id}body)`}
          stroke={looks.marking}
          strokeWidth={marks.width}
          strokeOpacity={marks.opacity}
        />
        <path d={outline.sideFin} fill={looks.fin} fillOpacity={0.9} strokeOpacity={0.4} />
        <path d={outline.lines} />
        <TagArt looks={looks} outline={outline} />
        <path
          d={eyes}
          stroke="#fffbe8"
          strokeOpacity={1}
          strokeWidth={(outline.eyeSize * 2).toFixed(1)}
        />
        <path d={eyes} strokeOpacity={1} strokeWidth={(outline.eyeSize * 1.3).toFixed(1)} />
      </g>
    </svg>
  );
});
