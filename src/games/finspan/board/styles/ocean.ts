/** The mat is a grid whose lines are named for the dive sites and the stops of a dive. */
export const OCEAN_CSS = `
.fs-ocean {
  --strip: clamp(15px, min(2.7cqh, 2.6cqw), 28px); --boats: clamp(40px, min(7.2cqh, 4.4cqw), 72px);
  --edge: 26px; --gap: clamp(3px, 0.7cqh, 8px);
  position: relative; isolation: isolate; display: grid; gap: var(--gap) clamp(5px, 0.8cqw, 14px);
  grid-template-columns: [edge] var(--edge) [blue] minmax(0, 1fr) [purple] minmax(0, 1fr) [green] minmax(0, 1fr) [end] 0;
  grid-template-rows:
    [surface] var(--boats) [sunlight] var(--strip) [row0] minmax(0, 1fr) [row1] minmax(0, 1fr) [row2] minmax(0, 1fr)
    [twilight] var(--strip) [row3] minmax(0, 1fr) [midnight] var(--strip) [row4] minmax(0, 1fr) [row5] minmax(0, 1fr)
    [bottom] var(--strip) [floor] 0;
  min-height: 0; overflow: hidden; border-radius: 16px;
  background: linear-gradient(
    var(--sunlight) 8%, color-mix(in srgb, var(--sunlight) 45%, var(--twilight)) 46%,
    var(--twilight) 55%, color-mix(in srgb, var(--twilight) 35%, var(--midnight)) 72%, var(--midnight) 94%);
  box-shadow: 0 0 0 2px var(--seat), 0 10px 30px #0009;
}
.fs-scenery { position: absolute; z-index: -1; inset: 0; width: 100%; height: 100%; }
.fs-rays { opacity: 0.08; }
.fs-sky {
  grid-area: surface / 1 / auto / -1;
  background: radial-gradient(circle at 97% 10%, #fff 14px, #ffe9a8 16px, #ffe9a800 70px),
    linear-gradient(#bfe6f5, var(--sky));
}
.fs-waves {
  z-index: 1; grid-area: surface / 1 / auto / -1; align-self: end; width: 100%; height: 22%;
  margin-bottom: -1px; fill: var(--sunlight); pointer-events: none;
}
.fs-current {
  grid-row: sunlight / floor; margin: calc(-1 * var(--gap)) -3px; border-radius: 0 0 12px 12px;
  background: linear-gradient(color-mix(in srgb, var(--site) 0%, transparent),
    color-mix(in srgb, var(--site) 30%, transparent) 8%, color-mix(in srgb, var(--site) 14%, transparent));
}

.fs .fs-site { display: flex; align-items: center; justify-content: center; gap: 4px; min-width: 0; }
.fs .fs-site:focus-visible { outline: 3px solid var(--paper-ink); outline-offset: -4px; }
.fs .fs-site .fathom-hint-mark { top: 1px; }
.fs-boat { flex: 0 1 auto; min-width: 0; align-self: end; height: 82%; color: var(--site); transition: rotate 0.3s; }
.fs-site[data-target]:hover .fs-boat { rotate: -6deg; }
.fs-sign {
  display: flex; align-items: center; gap: 4px; margin-bottom: 8px; padding: 3px 10px 3px 5px;
  border-radius: 1em; color: var(--paper-ink); font: 700 0.95em/1.2 var(--display-font); white-space: nowrap;
}
.fs-site[data-target] .fs-sign {
  background: var(--accent); color: var(--on-accent); box-shadow: 0 0 0 1.5px var(--paper-ink), 0 3px 6px #0005;
}
.fs-site:not([data-target]) .fs-verb { display: none; }
.fs-aboard {
  position: absolute; z-index: 2; bottom: calc(-1 * var(--gap) - var(--strip)); right: 4px; display: flex;
  color: var(--seat); font-size: calc(var(--strip) * 0.72); pointer-events: none;
}
.fs-aboard .fs-icon { margin-left: -0.6em; }

.fs-zone {
  grid-column: 1 / -1; display: flex; align-items: center; gap: 0.6em; padding-left: 6px;
  font-size: calc(var(--strip) * 0.6);
  background: linear-gradient(#fff0 calc(50% - 1px), #ffffff30 50%, #fff0 calc(50% + 1px));
}
.fs-zone small {
  padding: 0 0.5em; border-radius: 1em; background: #061528a8; font: italic 0.85em/1.4 var(--display-font);
}
.fs-depth {
  display: grid; place-content: center; justify-items: center; gap: 3px; padding-left: 7px;
  font: 700 13px/1 var(--display-font); text-shadow: 0 1px 3px #000;
}
.fs-bonus {
  position: relative; justify-self: center; display: flex; align-items: center; gap: 0.4em;
  padding: 0 0.8em 0 0.3em; border: 1px solid #ffffff70; border-radius: 1em;
  background: color-mix(in srgb, var(--site) 70%, #000); font-size: calc(var(--strip) * 0.58);
  line-height: 1; white-space: nowrap;
}
.fs-bonus small { font-size: max(9px, 0.85em); font-weight: 600; }
.fs-bonus[data-spent] { border-style: dashed; background: none; color: var(--soft-ink); }
.fs-bonus[data-spent] .fs-icon { filter: grayscale(1); opacity: 0.5; }

.fs .fs-space { background: #ffffff10; box-shadow: inset 0 0 0 1px #ffffff30; }
.fs .fs-space[data-target] { background: #ffffff2b; }
.fs-preview { position: absolute; inset: 0; display: none; rotate: -2deg; }
.fs-space:focus-visible .fs-preview { display: block; }
@media (hover: hover) { .fs-space:hover .fs-preview { display: block; } }
.fs-under { position: absolute; inset: 3px -3px -3px 3px; border-radius: 8px; background: #b9b097; box-shadow: 0 1px 3px #0008; }
.fs-arriving { position: absolute; inset: 0; border-radius: 8px; outline: 2px dashed var(--ink); outline-offset: 2px; rotate: -3deg; }
.fs-tokens {
  position: absolute; z-index: 1; inset: 22% auto 20% 0.3em; display: flex; align-items: center;
  filter: drop-shadow(0 2px 1.5px #0009);
}
.fs-tokens > span { position: relative; margin-right: -0.85em; animation: fs-drop 0.35s ease-out; }
.fs-tokens > :nth-child(even) { translate: 0 0.4em; }
.fs-tokens > :nth-child(odd):not(:only-child) { translate: 0 -0.4em; }
.fs-tokens .fs-icon { width: 2.15em; height: 2.15em; }
.fs-tokens [data-token=school] .fs-icon { width: 2.6em; height: 2.6em; }
.fs-tokens b {
  position: absolute; top: -0.5em; left: 0; padding: 0 0.3em; border-radius: 1em; background: var(--ink);
  color: var(--paper-ink);
}
.fs-consumed {
  position: absolute; z-index: 1; top: 0.15em; right: 1.8em; display: flex; align-items: center; gap: 0.15em;
  padding: 0 0.45em 0 0.25em; border-radius: 1em; background: var(--paper-ink); font-weight: 700;
}
.fs-space:not(:has([data-band])) .fs-consumed { right: 0.2em; }
.fs-space:has(.fs-consumed) .fs-name { margin-right: 2.7em; }
.fs-consumed .fs-icon { width: 1.1em; height: 1.1em; }
.fs-diver {
  z-index: 4; place-self: center start; display: grid; place-content: center; width: 0; height: 0; margin-left: 70%;
  color: var(--seat); font-size: clamp(20px, 3.8cqh, 38px); pointer-events: none;
  animation: fs-sink 0.4s ease-out;
}
.fs-diver .fs-icon { rotate: 160deg; filter: drop-shadow(0 0 4px #fff); }
`;
