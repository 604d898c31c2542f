/** All that lies round the ocean: the prompt, the hand, the players, the goals and the scores. */
export const SIDE_CSS = `
.fs-prompt {
  display: grid; align-content: start; gap: 6px; padding: 12px 14px; border-radius: 14px;
  background: var(--panel); box-shadow: inset 0 0 0 1px var(--line);
}
.fs-prompt:not([data-prompt]) .fathom-status strong { font: 600 1.3em/1.25 var(--display-font); }
.fs-prompt[data-prompt] { box-shadow: inset 0 0 0 2px var(--accent); }
.fs-left { display: flex; align-items: center; min-height: 36px; margin-right: 6px; color: var(--seat); font-size: 1.4em; }
.fs-left:empty { display: none; }
.fs-prompt [data-tool]::before { display: none; }
.fs-prompt [data-tool][aria-pressed=true] { text-decoration: underline; }
.fs-prompt [data-move=takeBack] { margin-left: auto; }
.fs-prompt [data-move=start] { flex: 1; background: var(--accent); color: var(--on-accent); }

.fs-tray {
  display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr); min-height: 0; padding: 4px;
  border-radius: 14px; background: #00000038; box-shadow: inset 0 2px 8px #0008, 0 1px #ffffff18;
}
.fs-piles { display: flex; align-items: center; gap: 4px; padding: 0 8px; color: var(--soft-ink); }
.fs .fs-tab, .fs .fs-deck { padding: 4px 10px; white-space: nowrap; }
.fs .fs-tab[aria-pressed=true] { color: var(--ink); text-decoration: underline 2px var(--accent); text-underline-offset: 6px; }
.fs .fs-deck { margin-left: auto; }
.fs-cards {
  --row: clamp(84px, 14cqh, 140px);
  position: relative; display: grid; grid-template: var(--row) var(--row) / 1fr 1fr; grid-auto-rows: var(--row);
  align-content: start; gap: 12px; padding: 12px 8px 8px; overflow: auto; scroll-padding: 12px;
  scrollbar-width: thin; scrollbar-color: var(--line) transparent;
}
.fs-cards:has(> :nth-child(7)) { --row: clamp(72px, 11.2cqh, 120px); gap: 10px; }
.fs-cards:has(> :nth-child(9)) { --row: clamp(60px, 9.4cqh, 100px); grid-template-columns: repeat(3, 1fr); gap: 8px; }
.fs-cards:has(> :nth-child(16)) { --row: clamp(52px, 7.6cqh, 90px); grid-template-columns: repeat(4, 1fr); }
.fs-cards:has(> :nth-child(25)) { --row: clamp(40px, 6.2cqh, 72px); grid-template-columns: repeat(5, 1fr); }
.fs-cards > p { grid-area: 1 / 1 / 3 / 3; place-self: center; }
.fs-owner { overflow: hidden; color: var(--seat); text-overflow: ellipsis; white-space: nowrap; }
.fs-held[data-target] { transition: translate 0.12s; }
@media (hover: hover) { .fs-held[data-target]:hover { translate: 0 -3px; } }
.fs .fs-held[data-target][aria-pressed=false] { box-shadow: 0 0 0 2px var(--accent); }

.fs-reading {
  --soft-ink: #4b5b68; --danger: #a32014;
  container: reading / size; overflow: auto; border-radius: 14px; background: var(--paper);
  color: var(--paper-ink); font-size: 0.9em; box-shadow: 0 4px 14px #0008;
}
.fs-inspector, .fs-aid { min-height: 100%; padding: 10px 14px; }
.fs-plate {
  float: right; width: min(45%, 100cqh); height: calc(100cqh - 20px); margin-left: 10px; padding: 8px;
  border-radius: 9px; box-shadow: inset 0 0 0 1px #16293a30;
  background: radial-gradient(#fff, #b5e6ee);
}
.fs-heading { font: 1.15em/1.25 var(--display-font); overflow-wrap: anywhere; }
.fs-heading i, .fs-facts { color: var(--soft-ink); font-size: 0.9em; }
.fs-why { color: var(--danger); font-weight: 600; }
.fs-aid { display: grid; align-content: space-evenly; gap: 6px; }
.fs-aid > p { display: none; align-items: center; gap: 10px; }
.fs-aid > p > .fs-icon { color: var(--accent); font-size: 1.6em; }
.fs-legend { display: grid; grid-template-columns: 1fr 1fr; gap: 3px 8px; color: var(--soft-ink); list-style: none; }
.fs-legend .fs-icon { margin-right: 4px; }
/* A small hand leaves room for a page of a field guide. */
@container reading (height > 260px) {
  .fs-inspector { display: flex; flex-direction: column; gap: 2px; height: 100%; padding-top: 14px; }
  .fs-plate { flex: 1; width: auto; min-height: 0; margin: 0 0 6px; padding: 10px 12%; }
  .fs-heading { font-size: 1.4em; }
  .fs-heading i { font-size: 0.75em; }
  .fs-aid > p { display: flex; }
  .fs-aid .fs-legend { padding-top: 10px; border-top: 1px solid #16293a30; }
}
.fs-event { flex: none; display: grid; place-items: center; width: 56px; height: 34px; padding: 2px;
  grid-template: 100% / 100%; border-radius: 17px; background: #d5ecf2; color: var(--seat); box-shadow: 0 0 0 2px var(--seat); }

.fs-menu { display: flex; align-items: center; justify-content: space-between; }
.fs h2 { font: 700 1.5em/1.1 var(--display-font); }
.fs h2 small { color: var(--soft-ink); font-size: 0.65em; font-weight: 400; }
.fs-menu .fathom-button { min-height: 32px; }
.fs-players { display: grid; gap: 6px; }
.fs .fs-player {
  --cell: clamp(12px, 2.2cqh, 22px);
  display: grid; grid-template: 'who ocean' auto 'score ocean' 1fr 'divers ocean' auto 'holds ocean' auto / minmax(0, 1fr) auto;
  gap: 0 6px; padding: 6px 6px 6px 10px; border-left: 4px solid var(--seat); border-radius: 10px; background: var(--panel);
}
.fs-players[data-count='3'] .fs-player { --cell: clamp(11px, 1.85cqh, 20px); }
.fs-players:is([data-count='4'], [data-count='5']) .fs-player {
  --cell: clamp(9px, 1.25cqh, 16px); padding-block: 3px;
  grid-template: 'who who ocean' auto 'score divers ocean' 1fr 'holds holds ocean' auto / auto minmax(0, 1fr) auto;
}
.fs-players:is([data-count='4'], [data-count='5']) .fs-score small { display: none; }
.fs .fs-player[aria-pressed=true] { box-shadow: 0 0 0 1.5px var(--seat); }
.fs-who { grid-area: who; display: flex; align-items: center; gap: 5px; min-width: 0; color: var(--seat); }
.fs-who b { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.fs-deciding { flex: none; width: 9px; height: 11px; background: var(--ink); clip-path: polygon(0 0, 100% 50%, 0 100%); }
.fs-score { grid-area: score; align-self: center; white-space: nowrap; }
.fs-score b { display: inline-block; animation: fs-drop 0.3s ease-out; font: 700 1.7em/1 var(--display-font); }
.fs-score small, .fs-holds { color: var(--soft-ink); font-size: 0.8em; }
.fs-holds { grid-area: holds; }
.fs-divers { grid-area: divers; align-self: center; display: flex; color: var(--seat); }
.fs-divers > span { flex: 0 1 1.2em; min-width: 0; }
.fs-divers [data-spent] { opacity: 0.22; filter: grayscale(1); }
.fs-small-ocean {
  grid-area: ocean; align-self: center; display: grid; grid-template: repeat(6, var(--cell)) / repeat(3, calc(var(--cell) * 2));
  gap: 1.5px; padding: 3px; border-radius: 6px;
  background: linear-gradient(var(--sunlight), var(--twilight) 58%, var(--midnight));
}
.fs-small-ocean > span { position: relative; border-radius: 3px; background: #ffffff14; }
.fs-small-ocean > [data-fish=card] { background: var(--paper); }
.fs-small-ocean > span > span:not(.fs-ripple) { position: absolute; bottom: 0; left: 0; display: flex; font-size: calc(var(--cell) * 0.42); }

.fs-goals { display: grid; gap: 4px; list-style: none; font-size: 0.87em; }
.fs-goals li {
  display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: center; gap: 1px 8px; padding: 4px 8px 4px 4px;
  border-radius: 10px; background: var(--panel);
}
.fs-goals li:last-child { padding-left: 68px; }
.fs-goals li[aria-current] { box-shadow: inset 0 0 0 1.5px var(--accent); }
.fs-goals small { color: var(--soft-ink); font-size: 0.92em; }
.fs-tile {
  position: relative; grid-row: span 2; display: flex; align-items: center; justify-content: center; width: 56px; height: 36px;
  border-radius: 7px; background: var(--paper); color: var(--paper-ink); font-size: 16px;
}
.fs-tile:has(> svg:nth-child(3)) { font-size: 12px; }
.fs-tile b {
  position: absolute; right: -4px; bottom: -3px; padding: 0 4px; border-radius: 8px; background: var(--paper-ink);
  color: var(--accent); font: 700 11px/15px var(--display-font);
}
.fs-standings { display: flex; flex-wrap: wrap; gap: 0 8px; }
.fs-standing { position: relative; font-weight: 700; }
.fs-standing i {
  display: inline-block; width: 15px; margin-right: 3px; border-radius: 50%; background: var(--seat);
  color: var(--paper-ink); font: 700 10px/15px var(--font); text-align: center; vertical-align: 1px;
}
.fs .fathom-history :is([data-event=turnStarted], [data-event=weekStarted]) { border-bottom: 1px solid var(--line); }
.fs-setting { display: flex; align-items: center; gap: 6px; min-height: 24px; color: var(--soft-ink); font-size: 0.8em; }
.fs-setting input { margin: 0; accent-color: var(--accent); }

.fs-nautoma { display: grid; gap: 6px; padding: 8px 10px; border-left: 4px solid var(--seat); border-radius: 10px; background: var(--panel); }
.fs .fs-nautoma h2 { display: flex; align-items: baseline; gap: 6px; font: 700 1em var(--font); }
.fs .fs-nautoma h2 small { font-size: 0.8em; }
.fs-nautoma .fs-score { margin-left: auto; }
.fs-stock, .fs-turned, .fs-catch { display: flex; gap: 4px; list-style: none; }
.fs-stock li { flex: 1; text-align: center; white-space: nowrap; }
.fs-stock small { display: block; color: var(--soft-ink); font-size: 0.73em; }
.fs-turned li {
  position: relative; flex: 1; display: grid; place-items: center; height: 38px; border: 1px solid var(--line); border-radius: 5px;
  background: repeating-linear-gradient(45deg, var(--twilight) 0 4px, var(--panel) 4px 8px); color: var(--twilight);
}
.fs-turned li[data-up] { background: var(--paper); animation: fs-land 0.3s; }
.fs-catch { flex-wrap: wrap; }
.fs .fs-catch .fs-piece { width: 44px; height: 24px; border-radius: 4px; background: var(--paper); }

[data-overlay=scores] .fs-ocean::after { content: ''; position: absolute; z-index: 5; inset: 0; background: #04101c99; }
.fs-sheet {
  z-index: 6; place-self: center; display: grid; gap: 12px; width: min(96%, 620px); max-height: 98%;
  overflow: auto; padding: clamp(10px, 2.4cqw, 28px); border-radius: 16px; background: var(--paper);
  color: var(--paper-ink); box-shadow: 0 14px 60px #000c; animation: fs-land 0.3s ease-out;
}
.fs .fs-sheet h2 { font-size: clamp(17px, 2cqw, 26px); text-align: center; overflow-wrap: anywhere; }
.fs .fs-sheet :focus-visible { outline-color: var(--paper-ink); }
.fs-sheet table { width: 100%; border-collapse: collapse; table-layout: fixed; text-align: center; font-size: clamp(12px, 1.2cqw, 16px); }
.fs-sheet :is(th, td) { padding: clamp(2px, 0.6cqh, 7px) 3px; }
.fs-sheet thead td { width: 8.6em; }
.fs-sheet thead th > * { display: block; margin: auto; overflow: hidden; text-overflow: ellipsis; }
.fs-sheet thead th { vertical-align: top; }
.fs-sheet thead .fs-icon { color: var(--seat); font-size: 1.5em; }
.fs-sheet [scope=row] { text-align: left; font-weight: 400; white-space: nowrap; }
.fs-sheet tbody tr:nth-child(odd) { background: #16293a10; }
.fs-sheet tfoot :is(th, td) { border-top: 2px solid; font: 700 1.5em var(--display-font); }
.fs-sheet [data-won] { border-radius: 0 0 10px 10px; background: var(--accent); }
`;
