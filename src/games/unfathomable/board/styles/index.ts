/** The board's style sheet. It is text, so that a user's bundler needs no setup. */
import { themeOf } from '../../../../react';
import { CARD_CSS } from './cards';
import { LAYOUT_CSS } from './layout';
import { MAP_CSS } from './map';
import { PANEL_CSS } from './panels';
import { SMALL_CSS } from './small';

const THEME = /* @__PURE__ */ themeOf({
  table: '#081316',
  panel: '#12252a',
  line: '#36545a',
  ink: '#f4eedd',
  'soft-ink': '#b5c6c2',
  radius: '6px',
  brass: '#c9a24a',
  paper: '#f0e6cc',
  'paper-ink': '#251c10',
  sea: '#17606a',
  abyss: '#061c26',
  deck: '#8a6238',
  'deep-one': '#63c078',
  influence: '#8f5a00',
  lore: '#6b3fa0',
  observation: '#1e6e3c',
  strength: '#a82c24',
  will: '#1f5ca8',
  treachery: '#23282b',
  'seat-0': '#ffb547',
  'seat-1': '#ff8c9b',
  'seat-2': '#7fe0e0',
  'seat-3': '#c7a8ff',
  'seat-4': '#f4f4f4',
  'seat-5': '#c4e86b',
});

const SHARED_CSS = `
/* A page's own variables of these names must not reach in. */
.fathom.uf { ${THEME} --size: initial; --seat: initial; --skill: initial; --result: initial; }
.uf [data-seat='0'] { --seat: var(--seat-0); }
.uf [data-seat='1'] { --seat: var(--seat-1); }
.uf [data-seat='2'] { --seat: var(--seat-2); }
.uf [data-seat='3'] { --seat: var(--seat-3); }
.uf [data-seat='4'] { --seat: var(--seat-4); }
.uf [data-seat='5'] { --seat: var(--seat-5); }
.uf [data-skill=influence] { --skill: var(--influence); }
.uf [data-skill=lore] { --skill: var(--lore); }
.uf [data-skill=observation] { --skill: var(--observation); }
.uf [data-skill=strength] { --skill: var(--strength); }
.uf [data-skill=will] { --skill: var(--will); }
.uf [data-skill=treachery] { --skill: var(--treachery); }
.uf :where(i, em) { font-style: normal; }
.uf :where(ol, ul) { list-style: none; }
.uf-icon { flex: none; width: 1.15em; height: 1.15em; fill: currentColor; vertical-align: -0.2em; }
.uf-figure { flex: none; width: var(--size, 1.7em); height: var(--size, 1.7em); vertical-align: middle; }
.uf-portrait { display: block; width: 100%; height: 100%; }
.uf-pawn {
  display: inline-grid; place-items: center; flex: none; overflow: hidden; vertical-align: middle;
  width: var(--size, 1.7em); height: var(--size, 1.7em); border-radius: 50%; background: var(--table);
  border: 2px solid var(--seat, var(--line)); grid-template: 100% / 100%;
}
.uf-die { flex: none; width: 34px; height: 34px; animation: uf-tumble 0.45s ease-out; }
.uf-die text { font: 700 17px var(--font); fill: var(--paper-ink); }

.uf .uf-piece { position: relative; cursor: help; }
.uf-looks { display: contents; }
.uf .uf-piece:has(> .uf-mark) { cursor: pointer; }
.uf .uf-piece:where(:has(> .uf-mark)):not(.uf-space) { box-shadow: 0 0 0 2px var(--accent), 0 0 12px 1px #ffd16666; }
.uf .uf-piece[aria-pressed=true]:not(.uf-space) { box-shadow: 0 0 0 3px #fff, 0 0 16px 4px var(--accent); }
.uf .uf-piece:focus-visible { z-index: 3; }
.uf-piece > .fathom-hint-mark { position: absolute; z-index: 4; bottom: -4px; left: 50%; translate: -50%; }
/* A target wears a diamond, and a selected one a tick, so that the glow is not the only sign. */
.uf-mark {
  position: absolute; z-index: 2; top: -5px; right: -3px; padding: 0 4px; border-radius: 10px;
  background: #fff; color: #111; font: 700 13px/20px var(--font); box-shadow: 0 0 0 1.5px #000;
}
.uf-mark:empty { width: 10px; height: 10px; border-radius: 1px; background: var(--accent); rotate: 45deg; }

@keyframes uf-tumble { from { transform: rotate(-300deg) scale(0.4); } }
@keyframes uf-land { from { transform: translateY(-14px) scale(1.4); opacity: 0; } }
@keyframes uf-flip { from { transform: rotateY(90deg); } }
@keyframes uf-stamp { from { transform: scale(1.7); opacity: 0; } }
@keyframes uf-flash { from { fill: #fff8; } }
`;

export const UNFATHOMABLE_CSS =
  SHARED_CSS + MAP_CSS + CARD_CSS + PANEL_CSS + LAYOUT_CSS + SMALL_CSS;
