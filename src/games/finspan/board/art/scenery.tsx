import type { ReactElement } from 'react';

const RAYS =
  'M70 0h40L30 420H-20zM190 0h26L170 380h-56zM320 0h50l10 430h-90zM470 0h24l70 360h-56zM560 0h36l100 300h-60z';
const BUBBLES =
  'M26 250h0M34 222h0M22 196h0M236 120h0M230 96h0M418 300h0M424 270h0M414 246h0M586 160h0M592 130h0';
const SPECKS =
  'M20 560h0M120 610h0M226 540h0M232 660h0M330 590h0M412 700h0M420 520h0M520 640h0M590 560h0M60 720h0M300 730h0M560 730h0';
const FAR_FLOOR =
  'M0 800V690l30-24l26 40l50 14l60 30l80-22l50 20l90-8l60-34l50 22l44-50l34-44l26 10V800z';
const FLOOR = 'M0 800V756q50-22 110 4t130 2t130 4t120-8t110-14V800z';
const KELP =
  'M14 430q-14-40 2-80t-2-90M26 430q12-30 0-60t6-60M586 440q14-50-2-90t4-100M574 440q-10-30 2-60';

/** What lies behind the spaces: light from above, kelp, drifting specks and the sea floor. */
export function Scenery(): ReactElement {
  return (
    <svg className="fs-scenery" viewBox="0 0 600 800" preserveAspectRatio="none" aria-hidden="true">
      <path className="fs-rays" d={RAYS} fill="#fff" />
      <g fill="none" strokeLinecap="round">
        <path d={KELP} stroke="#0b5d6b" strokeOpacity={0.45} strokeWidth={7} />
        <path d={BUBBLES} stroke="#fff" strokeOpacity={0.3} strokeWidth={7} />
        <path d={SPECKS} stroke="#9dfff0" strokeOpacity={0.5} strokeWidth={3} />
      </g>
      <path d={FAR_FLOOR} fill="#121a40" />
      <path d={FLOOR} fill="#232447" />
    </svg>
  );
}

export function Waves(): ReactElement {
  return (
    <svg className="fs-waves" viewBox="0 0 600 20" preserveAspectRatio="none" aria-hidden="true">
      <path d={`M0 8q15-9 30 0${'t30 0'.repeat(19)}V21H0z`} />
    </svg>
  );
}

/** A dive boat, in the colour of its site. */
export function Boat(): ReactElement {
  return (
    <svg className="fs-boat" viewBox="0 0 64 44" aria-hidden="true">
      <path d="M30 2v20" stroke="#12293d" strokeWidth={1.6} />
      <path d="M30 2h13v9H30z" fill="#e0392f" />
      <path d="M30 2l13 9" stroke="#fff" strokeWidth={2} />
      <path d="M14 15h22l7 13H14z" fill="#fffdf5" stroke="#12293d" />
      <path d="M18 18h7v6h-7zM28 18h6l3 6h-9z" fill="#7fcdea" />
      <path d="M3 28l59-3q-5 15-15 17H9z" fill="currentColor" stroke="#12293d" />
      <path d="M5 32l54-2" stroke="#fffdf5" strokeWidth={1.6} />
    </svg>
  );
}
