/** The board's style sheet. It is text, so that a user's bundler needs no setup. */
import { themeOf } from '../../../../react';
import { CARD_CSS } from './card';
import { LAYOUT_CSS } from './layout';
import { OCEAN_CSS } from './ocean';
import { SIDE_CSS } from './side';

const THEME = /* @__PURE__ */ themeOf({
  sky: '#fdf0d2',
  sunlight: '#38b4d6',
  twilight: '#1b5596',
  midnight: '#070c26',
  blue: '#1f6fd6',
  purple: '#8a45c9',
  green: '#1d8a4b',
  paper: '#fbf6e8',
  'paper-ink': '#16293a',
  'seat-0': '#ffb547',
  'seat-1': '#ff8c9b',
  'seat-2': '#7fe0b0',
  'seat-3': '#c7a8ff',
  'seat-4': '#8fd3ff',
});

const SHARED_CSS = `
/* Forced colours would take away the shadows that light a target. */
.fs { ${THEME} forced-color-adjust: none; }
.fs [data-seat='0'] { --seat: var(--seat-0); }
.fs [data-seat='1'] { --seat: var(--seat-1); }
.fs [data-seat='2'] { --seat: var(--seat-2); }
.fs [data-seat='3'] { --seat: var(--seat-3); }
.fs [data-seat='4'] { --seat: var(--seat-4); }
.fs [data-seat=nautoma] { --seat: #c9d6df; }
.fs :is([data-site=blue], [data-band=blue]) { --site: var(--blue); }
.fs :is([data-site=purple], [data-band=purple]) { --site: var(--purple); }
.fs :is([data-site=green], [data-band=green]) { --site: var(--green); }
.fs-icon {
  flex: none; width: 1.4em; height: 1.4em; overflow: visible; vertical-align: middle;
  stroke-linecap: round; stroke-linejoin: round;
}
.fs-fish { display: block; width: 100%; height: 100%; overflow: visible; }

.fs .fs-piece { position: relative; border-radius: 9px; cursor: default; }
.fs .fs-piece[data-target] { cursor: pointer; }
.fs :is(.fs-space, .fs-held, .fs-deck)[data-target] {
  box-shadow: 0 0 0 3px var(--accent), 0 0 14px 3px color-mix(in srgb, var(--accent) 55%, transparent);
}
.fs .fs-piece[aria-pressed=true] { box-shadow: 0 0 0 4px var(--ink), 0 0 16px 5px var(--accent); }
.fs .fs-piece:focus-visible { z-index: 3; outline-offset: 4px; }
.fs-looks { display: contents; border-radius: inherit; }
.fs-piece .fathom-hint-mark { position: absolute; z-index: 4; top: -7px; left: 50%; translate: -50%; }
.fs-badge {
  position: absolute; z-index: 3; top: -6px; right: -5px; display: grid; place-items: center;
  min-width: 24px; height: 24px; border-radius: 12px; background: var(--accent);
  color: var(--on-accent); font: 700 13px/1 var(--font); box-shadow: 0 1px 4px #0008;
}
.fs-tick { padding: 0 5px; background: var(--ink); }
.fs-barred { min-width: 18px; height: 18px; background: var(--panel); color: var(--danger); font-size: 11px; }
.fs-ripple {
  position: absolute; z-index: 2; inset: -2px; border: 2px dashed var(--ink); border-radius: inherit;
  pointer-events: none; animation: fs-ripple 0.7s ease-out;
}

@keyframes fs-ripple { from { box-shadow: 0 0 0 0 #fff; } to { box-shadow: 0 0 0 14px #fff0; } }
@keyframes fs-drop { from { transform: translateY(-12px) scale(1.5); } }
@keyframes fs-land { from { transform: scale(1.12); } }
@keyframes fs-sink { from { transform: translateY(-60px); } }
`;

export const FINSPAN_CSS = SHARED_CSS + CARD_CSS + OCEAN_CSS + SIDE_CSS + LAYOUT_CSS;
