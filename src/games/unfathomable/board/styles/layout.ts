/** A large screen: the crew, the ship and the mythos card side by side. */
export const LAYOUT_CSS = `
.uf-layout {
  position: relative; display: grid; gap: 6px 10px; height: 100%; min-height: 640px; padding: 8px 10px;
  grid-template:
    'crew gauges gauges aside' auto
    'crew main main aside' minmax(0, 1fr)
    'crew ticker ticker aside' 34px
    'prompt prompt own own' minmax(162px, auto)
    / clamp(190px, 16cqw, 260px) 26cqw minmax(0, 1fr) clamp(280px, 23cqw, 380px);
  background: radial-gradient(ellipse at 48% 35%, #14343a, #0000 75%);
}
.uf-gauges, .uf-prompt, .uf-book {
  border: 1px solid var(--line); border-radius: var(--radius); background-color: var(--panel);
}
.uf-crew { grid-area: crew; min-height: 0; }
.uf-gauges { grid-area: gauges; }
.uf-map, .uf-gallery { grid-area: main; }
.uf-layout > .fathom-ticker { grid-area: ticker; }
.uf-prompt { grid-area: prompt; }
.uf-own { grid-area: own; display: grid; grid-template: auto 1fr / minmax(0, 1fr) auto; align-items: end; gap: 11px 14px; }
.uf-play-area { grid-area: 1 / 1 / 2 / 3; }
.uf-layout:not(:has(.uf-own)) { grid-template-rows: auto minmax(0, 1fr) 34px minmax(60px, auto); }
.uf-layout:not(:has(.uf-own)) .uf-prompt { grid-column: 1 / -1; }
.uf-aside { grid-area: aside; display: flex; flex-direction: column; gap: 4px; min-height: 0; }
.uf-stage { flex: 0 1 auto; }
.uf-book { flex: 1 0 90px; min-height: 0; }
.uf .uf-small-tabs { display: none; }
.uf-reader {
  grid-area: aside; z-index: 6; align-self: end; display: flex; flex-direction: column; gap: 5px;
  max-height: 100%; overflow: hidden; border-radius: 8px; background: #040d10f2; pointer-events: none;
}
.uf-reader > p { padding: 6px 10px; border: 1px solid var(--brass); border-radius: 8px; background: var(--table); font-size: 13px; overflow-wrap: anywhere; }
/* A player's sheet with all their cards needs more room than the side has. */
@container board (min-width: 1041px) {
  .uf-reader:has(> :nth-child(4)) { grid-area: main; align-self: start; display: block; columns: 250px; column-gap: 8px; padding: 8px 8px 0; }
  .uf-reader:has(> :nth-child(4)) > * { margin-bottom: 8px; break-inside: avoid; font-size: 13px; }
  .uf-crew:not(:has(> :nth-child(6))) .uf-member { flex-basis: 150px; grid-template-columns: 5.4cqw minmax(0, 1fr); }
  .uf-crew:not(:has(> :nth-child(6))) .uf-likeness { height: 5.8cqw; }
}

@container board (max-width: 1280px) {
  .uf-gauges { gap: 0 10px; padding-inline: 8px; }
  .uf-dial .uf-gauge { width: 50px; height: 50px; }
  .uf-dials { gap: 4px; }
  .uf-voyage small, .uf-counts i { display: none; }
}
@container board (min-width: 1041px) and (max-height: 780px) {
  .uf-layout { grid-template-rows: auto minmax(0, 1fr) 34px minmax(140px, auto); }
  .uf-crew:has(> :nth-child(6)) .uf-owned { display: none; }
  .uf .uf-member { flex-basis: 80px; padding-block: 4px; }
  .uf-likeness { height: 58px; }
  .uf .uf-held, .uf .uf-loyalty button { height: 104px; }
  .uf-emblem { font-size: 22px; }
  .uf-candidate .uf-portrait { height: 64px; }
}
`;
