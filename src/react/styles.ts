/** The theme and the kit's styles. They are text, so that a user's bundler needs no setup. */

/** A page sets `--fathom-NAME` on any ancestor; styles read `--NAME`, which falls back on these. */
export function themeOf(defaults: Readonly<Record<string, string>>): string {
  return Object.entries(defaults)
    .map(([name, value]) => `--${name}: var(--fathom-${name}, ${value});`)
    .join('');
}

const THEME = /* @__PURE__ */ themeOf({
  font: "'Avenir Next', 'Segoe UI', Roboto, 'Liberation Sans', system-ui, sans-serif",
  'display-font': "'Iowan Old Style', 'Palatino Linotype', Georgia, 'Liberation Serif', serif",
  table: '#071a2b',
  panel: '#102c44',
  line: '#35597a',
  ink: '#f2f7fa',
  'soft-ink': '#b4cada',
  accent: '#ffd166',
  'on-accent': '#2a1d00',
  danger: '#ffb0a3',
  hint: '#8ff0c4',
  radius: '10px',
});

export const KIT_CSS = `
.fathom { ${THEME} color: var(--ink); font: 15px/1.35 var(--font); text-align: left; }
.fathom, .fathom *, .fathom ::before, .fathom ::after { box-sizing: border-box; }
.fathom :where(p, h2, h3, ol, ul) { margin: 0; padding: 0; }
.fathom :where(button) {
  margin: 0; padding: 0; border: 0; background: none; color: inherit; font: inherit;
  text-align: inherit; cursor: pointer; touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
.fathom :focus-visible { outline: 3px solid var(--ink); outline-offset: 2px; }

/* A height of 100% is auto in a container without one, and then the intrinsic size counts. */
.bgio-client:has(> .fathom-board) { height: 100%; }
.fathom-board {
  container: board / size; contain-intrinsic-height: 100dvh; width: 100%; height: 100%;
  position: relative; overflow: auto; background: var(--table);
}
.fathom-panel {
  display: grid; gap: 10px; padding: 14px; border-radius: var(--radius); background: var(--panel);
}
.fathom-panel .fathom-history { max-height: 14em; }
.fathom-unseen {
  position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%);
  white-space: nowrap;
}

.fathom-status {
  display: flex; flex-wrap: wrap; align-items: center; gap: 2px 10px; color: var(--soft-ink);
  font-size: 0.87em; overflow-wrap: anywhere;
}
.fathom-status[data-asked] strong { color: var(--accent); }
/* It comes late, so that a move that is answered at once does not flicker. */
.fathom-sending { animation: fathom-appear 0s 0.2s backwards; }
.fathom-lost, .fathom-refusal { color: var(--danger); font-weight: 600; }

.fathom-prompt { display: grid; gap: 8px; }
.fathom-question { font: 600 1.15em/1.25 var(--display-font); overflow-wrap: anywhere; }
.fathom-note { color: var(--soft-ink); font-size: 0.9em; }
.fathom-row { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
.fathom-row:empty { display: none; }
.fathom-button {
  display: inline-flex; align-items: center; justify-content: center; gap: 6px; min-height: 38px;
  padding: 4px 14px; border: 1px solid var(--soft-ink); border-radius: var(--radius);
  background: color-mix(in srgb, var(--panel), var(--ink) 12%); font-weight: 600;
  overflow-wrap: anywhere;
}
.fathom-button:hover { border-color: var(--accent); }
.fathom-quiet { border-color: var(--line); background: none; font-weight: 400; }
.fathom-primary, .fathom-button[aria-pressed=true] {
  border-color: var(--accent); background: var(--accent); color: var(--on-accent);
}
.fathom-button[aria-pressed=true]::before { content: '✓' / ''; }
.fathom-button[aria-disabled=true] { opacity: 0.55; cursor: default; }
.fathom-hint-mark {
  padding: 1px 7px; border-radius: 1em; background: var(--hint); color: var(--on-accent);
  font: 700 11px/1.4 var(--font);
}

.fathom-countdown { display: grid; grid-template-columns: 1fr auto; align-items: center; gap: 6px; }
.fathom-countdown i {
  grid-column: 1 / -1; height: 5px; border-radius: 3px; background: var(--accent);
  transform-origin: left; animation: fathom-run-out linear forwards;
}

.fathom-ticker { display: flex; align-items: center; gap: 8px; color: var(--soft-ink); }
.fathom-ticker[data-playing] { color: var(--ink); }
.fathom-ticker p { flex: 1; min-width: 0; overflow-wrap: anywhere; }
.fathom-ticker[data-playing] p span { display: block; animation: fathom-rise 0.2s ease-out; }
.fathom-ticker .fathom-button { flex: none; min-height: 30px; padding: 0 10px; font-size: 0.87em; }

.fathom-history { overflow: auto; color: var(--soft-ink); font-size: 0.87em; }
.fathom-history ol { list-style: none; }
.fathom-history li { padding: 2px 0; overflow-wrap: anywhere; }
.fathom-history li:first-child { color: var(--ink); }

@keyframes fathom-appear { from { visibility: hidden; position: absolute; } }
@keyframes fathom-rise { from { transform: translateY(6px); } }
@keyframes fathom-run-out { to { transform: scaleX(0); } }

@media (prefers-reduced-motion: reduce) {
  .fathom :not(.fathom-countdown i), .fathom ::before, .fathom ::after {
    animation: none !important; transition: none !important; scroll-behavior: auto !important;
  }
  /* The time that is left must still be seen, so it goes in steps. */
  .fathom-countdown i { animation-timing-function: steps(4); }
}
`;
