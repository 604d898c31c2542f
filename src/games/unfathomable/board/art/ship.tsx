/** The sea and the ship from above, as a backdrop for the map. */
import { memo, useId, type ReactElement } from 'react';
import { ROOMS, WATER } from '../../cards/board';
import { FLIP, SHIP_LAYOUT, type Place } from '../../cards/chart';

const FLOORS: readonly (readonly [Place, string])[] = [
  ['bridge', '#2d4a5c'],
  ['chapel', '#463660'],
  ['captains-cabin', '#62302e'],
  ['cargo-hold', '#54452a'],
  ['galley', '#3b5340'],
  ['boiler-room', '#43302a'],
  ['sick-bay', '#4d6b70'],
  ['brig', '#23272c'],
];

function Outline({ place, fill }: { place: Place; fill: string }): ReactElement {
  const { outline, transform } = SHIP_LAYOUT.places[place];
  return <path d={outline} transform={transform} fill={fill} />;
}

/** Draws its children to port, and again to starboard. */
function BothSides({ children }: { children: ReactElement }): ReactElement {
  return (
    <>
      {children}
      <g transform={FLIP}>{children}</g>
    </>
  );
}

function Sea({ id }: { id: string }): ReactElement {
  return (
    <>
      <path d="M0 0h1000v600H0z" fill={`url(#${id}sea)`} />
      <path d="M0 0h1000v600H0z" fill={`url(#${id}waves)`} />
      <g fill="#02090d" opacity=".5">
        <path d="M40 600q10-70 90-62t96-12q10-16-4-20 30-6 26 22-10 44-96 40-50 0-52 32zM560 0q20 46 90 40 60-8 84 20 10 16-6 20 34 4 28-28Q736 6 660 14q-30 2-40-14zM1000 470q-60-10-76 34-12 40-52 36-14-4-8-16-24 12-4 32 60 20 88-26 16-28 52-14z" />
      </g>
      <BothSides>
        <g fill="none" stroke="#d6f2ee" strokeLinecap="round">
          <path d="M974 300C925 180 820 76 690 78T420 72 130 70" strokeWidth="7" opacity=".13" />
          <path
            d="M970 300C920 184 815 82 690 84H200C140 84 110 130 84 200"
            strokeWidth="3"
            strokeDasharray="46 12 8 14"
            opacity=".5"
          />
          <path
            d="M985 280C950 170 880 80 770 50"
            strokeWidth="2"
            strokeDasharray="30 22 60 16"
            opacity=".25"
          />
        </g>
      </BothSides>
      <g stroke="#9fd6d2" strokeOpacity=".3" strokeDasharray="3 7" strokeWidth="1.5">
        {WATER.map((place) => (
          <Outline key={place} place={place} fill="none" />
        ))}
      </g>
      <path d="M0 0h130v600H0z" fill={`url(#${id}deep)`} />
      <path
        d="M0 120q50-10 46-50-4-22-22-14 10-26 34-6 24 60-58 104zM0 470q70 10 62 70-8 30-34 16 22-2 16-24Q36 504 0 504z"
        fill="#12403a"
        opacity=".7"
      />
    </>
  );
}

function Furniture(): ReactElement {
  return (
    <g transform={FLIP} stroke="#0008" strokeWidth="1.5" opacity=".75">
      <BothSides>
        <g>
          <rect x="182" y="172" width="108" height="40" rx="18" fill="#2a2624" />
          <path d="M208 172v40M264 172v40" stroke="#a87b3c" strokeWidth="3" />
          <rect x="222" y="184" width="28" height="16" rx="3" fill="#ff8a2a" />
          <path d="M170 212v88" stroke="#a87b3c" strokeWidth="5" />
          <path
            d="M700 174q52 10 76 66"
            fill="none"
            stroke="#a8dce6"
            strokeWidth="6"
            strokeDasharray="18 5"
          />
        </g>
      </BothSides>
      <path
        d="M318 170h28v28h-28zM318 201h22v22h-22zM454 228h28v28h-28zM460 203h22v22h-22zM318 170l28 28m0-28l-28 28M454 228l28 28m0-28l-28 28"
        fill="#a07a40"
      />
      <circle cx="332" cy="244" r="11" fill="#7a5428" />
      <path
        d="M502 196h8v58h-8zM520 196h8v58h-8zM538 196h8v58h-8zM640 192h20v52h-20z"
        fill="#8a6a48"
      />
      <path d="M556 214h84v12h-84z" fill="#8f3a4a" stroke="none" />
      <path d="M650 204v28m-7-19h14" stroke="#ffe2a0" strokeWidth="3" />
      <path d="M318 372h28v58h-28z" fill="#24282a" />
      <path
        d="M332 379a8 8 0 110 16 8 8 0 010-16zm0 26a8 8 0 110 16 8 8 0 010-16z"
        fill="#c8823c"
      />
      <path d="M458 350h24v78h-24z" fill="#b89a68" />
      <path d="M498 372h32v58h-32z" fill="#2c3f66" />
      <path d="M501 414h26v13h-26zM640 382h18v30h-18z" fill="#e6dcc0" />
      <ellipse
        cx="584"
        cy="396"
        rx="42"
        ry="26"
        fill="none"
        stroke="#d1a63c"
        strokeOpacity=".5"
        strokeWidth="4"
      />
      <path d="M516 290h20v40h-20zM624 290h20v40h-20z" fill="#dfe8e4" />
      <path
        d="M344 266v68m16-68v68m16-68v68m16-68v68m16-68v68m16-68v68m16-68v68m16-68v68"
        stroke="#6d7780"
        strokeWidth="2.5"
      />
      <g transform="translate(728 392)" fill="none" stroke="#d1a63c" strokeWidth="3">
        <circle r="15" />
        <path d="M-22 0h44M0-22v44M-15-15l30 30m0-30l-30 30" />
      </g>
    </g>
  );
}

function DeckGear(): ReactElement {
  return (
    <BothSides>
      <g>
        <path
          d="M310 92v70M490 92v70M670 92v70M108 300h52M805 300h157"
          stroke="#24160a"
          strokeWidth="2.5"
        />
        <g stroke="#24160a" strokeWidth="1.5">
          <path d="M694 122q36-20 78 22-48 8-78-22z" fill="#e6dcc0" />
          <path d="M716 118l-5 14m25-10l-7 17m24-7l-6 11" stroke="#8a6a48" strokeWidth="3" />
          <circle cx="134" cy="240" r="11" fill="#3a3a3c" />
          <circle cx="134" cy="240" r="5" fill="#a87b3c" />
        </g>
        {/* The way that a Deep One goes: from the water to the deck, and on to a room. */}
        <path
          d="M280 82l9 13 9-13zM460 82l9 13 9-13zM640 82l9 13 9-13zM846 140l-3 16 16-3zM280 152l9 13 9-13zM460 152l9 13 9-13zM640 152l9 13 9-13zM772 180l-3 16 16-3z"
          fill="#b9f0c8"
          stroke="#04130f"
          strokeWidth="1.5"
        />
      </g>
    </BothSides>
  );
}

export const Ship = /* @__PURE__ */ memo(function Ship(): ReactElement {
  const id = useId();
  return (
    <svg
      className="uf-chart"
      viewBox={`0 0 ${SHIP_LAYOUT.width} ${SHIP_LAYOUT.height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <defs>
        <radialGradient id={`${id}sea`} cx=".58" r=".7">
          <stop offset=".35" stopColor="var(--sea)" />
          <stop offset="1" stopColor="var(--abyss)" />
        </radialGradient>
        <linearGradient id={`${id}deep`}>
          <stop offset=".5" stopColor="#010508" stopOpacity=".92" />
          <stop offset="1" stopColor="#010508" stopOpacity="0" />
        </linearGradient>
        <radialGradient id={`${id}lamp`} r=".7">
          <stop stopColor="#ffd98a" stopOpacity=".3" />
          <stop offset="1" stopOpacity=".35" />
        </radialGradient>
        <pattern id={`${id}waves`} width="110" height="46" patternUnits="userSpaceOnUse">
          <path
            d="M4 14q9 0 14-8 5 8 14 8t14-8M60 38q9 0 14-8 5 8 14 8t14-8"
            fill="none"
            stroke="#9fe0dc"
            strokeOpacity=".16"
            strokeWidth="1.6"
          />
        </pattern>
        <pattern id={`${id}planks`} width="120" height="20" patternUnits="userSpaceOnUse">
          <path d="M0 0h70v10H0zM30 10h90v10H30z" fill="#fff" opacity=".05" />
          <path d="M0 0h120M0 10h120M70 0v10M30 10v10" stroke="#000" strokeOpacity=".28" />
        </pattern>
      </defs>
      <Sea id={id} />
      <path d={SHIP_LAYOUT.hull} transform="translate(-5 12)" fill="#000" opacity=".4" />
      <path d={SHIP_LAYOUT.hull} fill="var(--deck)" stroke="#0e0b09" strokeWidth="12" />
      <path d={SHIP_LAYOUT.hull} fill={`url(#${id}planks)`} stroke="#d9c9a0" strokeWidth="3" />
      <path
        d={SHIP_LAYOUT.hull}
        fill={`url(#${id}lamp)`}
        stroke="#f4ead0"
        strokeWidth="6"
        strokeDasharray="2 22"
      />
      {FLOORS.map(([place, fill]) => (
        <Outline key={place} place={place} fill={fill} />
      ))}
      {ROOMS.map((place) => (
        <Outline key={place} place={place} fill={`url(#${id}planks)`} />
      ))}
      <Furniture />
      <g stroke="#e0d2ac" strokeWidth="3.5" strokeLinejoin="round">
        {FLOORS.map(([place]) => (
          <Outline key={place} place={place} fill={`url(#${id}lamp)`} />
        ))}
      </g>
      <DeckGear />
    </svg>
  );
});
