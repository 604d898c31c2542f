/** The ship, its figures, and the instruments above it. */
export const MAP_CSS = `
.uf-map {
  display: grid; grid-template-rows: minmax(0, 1fr) auto; overflow: hidden; border-radius: var(--radius);
  border: 1px solid #6d5826; background: #050d10;
}
.uf-sea { position: relative; container: sea / size; }
.uf-chart { position: absolute; inset: 0; width: 100%; height: 100%; }
/* The backdrop is slow to paint and never changes, so it gets a layer of its own. */
.uf-chart:not(.uf-outlines) { will-change: transform; }
.uf-outlines path { fill: transparent; vector-effect: non-scaling-stroke; }
.uf-outlines [data-damaged] { fill: #d8301859; }
.uf-outlines [data-lit] { stroke: var(--accent); stroke-width: 2; cursor: pointer; }
.uf-outlines [data-lit]:hover { fill: #ffd16633; }
.uf-outlines [data-astir] { stroke: #fff; stroke-width: 4; stroke-dasharray: 8 5; animation: uf-flash 0.7s ease-out; }

.uf .uf-space {
  --size: min(4.7cqw, 8.4cqh); position: absolute; display: flex; flex-direction: column;
  align-items: center; justify-content: center; border-radius: 8px; outline-offset: -3px;
}
.uf .uf-space[data-crowded] { --size: min(3.5cqw, 6.6cqh); }
.uf-space[data-target]:hover, .uf-space[aria-pressed=true] { background: radial-gradient(closest-side, #ffd16677, #ffd16600); }
.uf-place {
  flex: none; padding: 0 0.5em; border-radius: 3px; background: #0b1416d9; color: var(--ink); white-space: nowrap;
  font: 600 clamp(9px, 1.5cqw, 15px) / 1.3 var(--display-font); letter-spacing: 0.02em;
}
.uf-space[data-spot^='space:water'] .uf-place { background: #06202880; color: #cfe8e4; font-style: italic; }
.uf .uf-space[data-target] .uf-place { background: var(--accent); color: var(--on-accent); }
.uf-space[data-target] .uf-place::before { content: '◆ ' / ''; font-size: 0.75em; vertical-align: 0.1em; }
/* In the action step nearly all of the ship is a target, so it is marked more quietly. */
.uf-map[data-walking] [data-lit]:not(:hover) { stroke: none; }
.uf .uf-map[data-walking] .uf-space[data-target]:not(:hover, [aria-pressed=true]) .uf-place { background: #0b1416d9; color: var(--accent); box-shadow: 0 0 0 1px var(--accent); }
.uf-space > .uf-mark { top: 0; right: 0; }
.uf-space > .uf-mark:empty { display: none; }
.uf-figures { display: flex; align-items: center; justify-content: center; max-width: 100%; margin-top: 1px; }
.uf-space:is([data-spot='space:deep'], [data-spot='space:bridge'], [data-spot='space:boiler-room'], [data-spot$='deck-1'], [data-spot$='deck-2']) .uf-figures { flex-wrap: wrap; }
.uf-figures > * { flex: none; filter: drop-shadow(0 2px 2px #000c); }
.uf-space[data-crowded] .uf-figures > * { margin-inline: -0.35cqw; }
.uf-figures :is(.uf-pawn, .uf-figure) { animation: uf-land 0.35s ease-out; }
.uf-figures .uf-pawn { border-width: max(2px, 0.35cqw); }
.uf-figures .uf-pawn[data-own] { border-radius: 50% 50% 50% 12%; box-shadow: 0 0 0 1.5px #000, 0 0 0 3px #fff; }
.uf-figures > .uf-figure { --size: min(7.4cqw, 12cqh); }
.uf-crowd { position: relative; display: flex; }
.uf-crowd .uf-figure + .uf-figure { margin-left: calc(var(--size) * -0.6); }
.uf-crowd [data-figure=passenger] { scale: 0.85; }
.uf-crowd b {
  position: absolute; right: -2px; bottom: -1px; min-width: 1.3em; border-radius: 1em; background: #000;
  color: #fff; font: 700 clamp(9px, 1.5cqw, 14px) / 1.3 var(--font); text-align: center; box-shadow: 0 0 0 1px #fff9;
}
.uf-damage { display: grid; place-items: center; color: #ff8a4c; font-size: calc(var(--size) * 0.9); }
.uf-damage > * { grid-area: 1 / 1; }
.uf-damage > :last-child { color: #2a0800; font-size: 0.42em; }
.uf-supply {
  --size: 1.4em; display: flex; justify-content: center; gap: 0 2em; padding: 2px; color: var(--soft-ink);
  font-size: 12px; white-space: nowrap;
}
.uf-supply strong { color: var(--accent); }

.uf-gauges { display: grid; grid-template-columns: auto 1.15fr 1fr; align-items: center; gap: 0 20px; padding: 4px 14px; }
.uf-dials { display: flex; gap: 8px; }
.uf .uf-dial { display: grid; justify-items: center; border-radius: var(--radius); }
.uf-dial .uf-gauge { width: 64px; height: 64px; filter: drop-shadow(0 2px 3px #000); }
.uf-dial text { font: 700 19px var(--font); fill: var(--paper-ink); }
.uf-dial-name { display: flex; align-items: center; gap: 3px; font: 600 13px/1.3 var(--display-font); }
.uf-dial[data-low] { color: var(--danger); }
.uf-dial[data-low] .uf-gauge { filter: drop-shadow(0 0 6px #ff4a30); }
.uf-dial[data-low] text { fill: #a01810; }
.uf-needle { transition: rotate 0.8s cubic-bezier(0.3, 1.6, 0.5, 1); }
.uf-change {
  position: absolute; top: 0; right: -6px; padding: 0 5px; border-radius: 1em; background: #fff; color: #111;
  animation: uf-stamp 0.3s ease-out;
}
.uf-tracks { display: grid; gap: 6px; }
.uf .uf-track {
  --track: #8fd3ff; display: grid; grid-template-columns: 44px 1fr 36px; align-items: center; gap: 16px; height: 32px;
  padding: 0 4px; border-radius: var(--radius); font: 600 14px var(--display-font);
}
.uf .uf-track[data-spot$=ritual] { --track: #d3b0ff; }
.uf-track small { color: var(--track); font-size: 12px; }
.uf-steps {
  position: relative; display: flex; justify-content: space-between; align-items: center;
  background: linear-gradient(var(--track), var(--track)) center / 100% 2px no-repeat;
}
.uf-steps > span { width: 14px; height: 14px; margin: 0 -7px; border: 2px solid var(--track); border-radius: 50%; background: var(--table); }
.uf-steps > span:last-of-type { border-radius: 2px; rotate: 45deg; }
.uf-steps > span[data-passed] { background: var(--track); }
.uf-steps b {
  position: absolute; display: grid; place-items: center; width: 2em; height: 2em; translate: -50%;
  border-radius: 50%; background: var(--track); color: #10202a; box-shadow: 0 2px 4px #000; transition: left 0.6s;
}
.uf-voyage p { display: flex; justify-content: space-between; align-items: baseline; gap: 6px; font: 600 14px var(--display-font); white-space: nowrap; }
.uf-voyage b { color: var(--accent); font-size: 1.5em; }
.uf-voyage small { color: var(--soft-ink); font-size: 12px; }
.uf-route {
  position: relative; display: flex; height: 30px; margin-top: 3px; border: 1px solid #6d5826; border-radius: 4px;
  background: repeating-linear-gradient(90deg, #0000 0 calc(100% / 12 - 1px), #9fd6d233 0 calc(100% / 12)), var(--abyss);
}
.uf .uf-leg {
  display: flex; justify-content: center; align-items: center; overflow: hidden; border: 1px solid var(--paper-ink);
  border-radius: 3px; background: var(--paper); color: var(--paper-ink); font-weight: 700; font-size: 13px;
}
.uf-awakening { position: absolute; top: 50%; display: grid; translate: -50% -50%; color: var(--deep-one); pointer-events: none; }
`;
