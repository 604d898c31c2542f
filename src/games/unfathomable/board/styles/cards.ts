/** Every kind of card. */
export const CARD_CSS = `
.uf-face, .uf-mythos {
  display: flex; flex-direction: column; gap: 5px; flex: none; padding-bottom: 8px; border-radius: 8px;
  background: var(--paper); color: var(--paper-ink); font-size: 14px; line-height: 1.28; overflow-wrap: anywhere;
  box-shadow: inset 0 0 22px #8a683055, 0 3px 10px #000a;
}
.uf-face > :not(.uf-heading), .uf-mythos > .uf-part { margin: 0 10px; }
.uf-heading {
  display: grid; grid-template-columns: auto 1fr; align-items: center; gap: 0 8px; padding: 6px 10px;
  border-radius: 8px 8px 0 0; border-bottom: 2px solid var(--brass); background: var(--skill, #4a3820); color: #fff;
}
.uf-face[data-kind=mythos] .uf-heading { background: #123c40; }
.uf-face[data-kind=spell] .uf-heading { background: #46286a; }
.uf-face[data-kind=waypoint] .uf-heading { background: #1c4468; }
.uf-face[data-kind=damage] .uf-heading { background: #7a2214; }
.uf-heading > svg { grid-row: span 2; width: 26px; height: 26px; }
.uf-heading > .uf-portrait { width: 46px; height: 50px; border-radius: 4px; }
.uf-heading strong { font: 700 1.15em/1.15 var(--display-font); }
.uf-part { display: block; }
.uf-part b { font-family: var(--display-font); font-size: 1.05em; }
.uf-part:is([data-role=pass], [data-role=partial], [data-role=fail]) { padding-left: 7px; border-left: 3px solid var(--result); }
.uf-part[data-role=pass] { --result: #17602f; }
.uf-part[data-role=partial] { --result: #74500a; }
.uf-part[data-role=fail] { --result: #961f16; }
.uf-part > b { color: var(--result, inherit); }

.uf-mythos { padding: 0; gap: 6px; border: 2px solid #6d5826; animation: uf-flip 0.35s ease-out; }
.uf-mythos header { position: relative; display: grid; align-content: end; min-height: 92px; padding: 4px 10px; overflow: hidden; border-radius: 6px 6px 0 0; background: #0b2028; color: #fff; }
.uf-seascape { position: absolute; inset: 0; width: 100%; height: 100%; }
.uf-looming :is(path, circle) { fill: #06171b; stroke: #3f7f78; stroke-width: 0.4; }
.uf-looming .uf-eyes { fill: #f4ff7a; stroke: none; }
.uf-mythos header::before { content: ''; position: absolute; z-index: 1; inset: 30% 0 0; background: linear-gradient(#04121600, #041216e0); }
.uf-mythos header > :not(svg) { position: relative; z-index: 1; text-shadow: 0 1px 3px #000; }
.uf-mythos h3 { font: 700 20px/1.1 var(--display-font); }
.uf-mythos[data-past] { background: #cfc8b4; }

.uf .uf-side { display: grid; gap: 4px; margin: 0 6px; padding: 4px 6px; border-radius: 5px; }
.uf-side > em { font-size: 12px; font-weight: 700; text-align: right; }
.uf .uf-side:last-child { margin-bottom: 6px; }
.uf div.uf-side + .uf-side { border-top: 1px solid #251c1055; }
.uf button.uf-side { min-height: 40px; align-content: center; border: 2px solid var(--paper-ink); background: #fffaf0; margin-block: 2px; }
.uf button.uf-side:hover { background: #ffe9b0; }
.uf button.uf-side:focus-visible { outline-color: var(--paper-ink); }
.uf-mythos footer {
  display: flex; justify-content: space-between; align-items: center; padding: 2px 10px; border-radius: 0 0 6px 6px;
  background: #14292c; color: var(--ink); font-size: 13px;
}
.uf-mythos footer span { display: flex; align-items: center; gap: 5px; }

.uf-terms { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; }
.uf-terms > b {
  position: relative; display: grid; place-items: center; width: 1.75em; height: 1.75em; border: 2px solid var(--brass); border-radius: 50%;
  background: #14292c; color: #fff; font: 700 1.5em/1 var(--display-font);
}
.uf-skill {
  position: relative; display: inline-flex; align-items: center; gap: 3px; padding: 3px 5px; border-radius: 4px;
  background: var(--skill); color: #fff; font-size: 12px; font-weight: 600;
}
.uf-skill-set { display: flex; justify-content: center; gap: 2px; }
.uf-skill-set .uf-skill { padding: 2px; }
.uf-pile { display: inline-flex; flex-wrap: wrap; gap: 3px; vertical-align: middle; }
.uf-chit {
  display: inline-flex; align-items: center; gap: 1px; padding: 1px 3px; border: 1px solid #fff8; border-radius: 3px;
  background: var(--skill); color: #fff; font: 700 12px/1.3 var(--font); white-space: nowrap;
}
.uf-chit[data-opposes] { border: 1px dashed #fff; }

.uf-hand { display: flex; justify-content: center; align-items: center; gap: 6px; min-width: 0; }
.uf .uf-held {
  flex: 0 1 88px; display: grid; grid-template: auto 1fr auto auto / minmax(0, 1fr); min-width: 0; height: 124px;
  border: 2px solid var(--paper); border-radius: 7px; color: #fff; text-align: center; container-type: inline-size;
  background: radial-gradient(circle at 50% 38%, #fff3, #0004 75%), var(--skill);
  box-shadow: 0 3px 6px #000a; transition: translate 0.12s; animation: uf-flip 0.3s ease-out;
}
.uf-held:hover { translate: 0 -4px; }
.uf .uf-held[aria-pressed=true] { translate: 0 -9px; }
.uf-corner { display: flex; justify-content: space-between; align-items: center; padding: 2px 5px 0; font-size: 12px; }
.uf-corner b { font: 700 24px/1 var(--display-font); }
.uf-emblem { display: grid; place-items: center; margin-top: -8px; font-size: min(34px, 52cqw); color: #fff8e6; }
.uf-held strong {
  display: grid; place-items: center; height: 29px; overflow: hidden; background: var(--paper); color: var(--paper-ink);
  font: 700 clamp(9px, 15.5cqw, 13px) / 1.02 var(--display-font);
}
.uf-held small, .uf-worth { height: 17px; background: var(--paper); color: #55452a; font: 10px/16px var(--font); }
.uf-worth { border-radius: 0 0 4px 4px; background: #c8f0cc; color: #0c3a18; font-size: 14px; font-weight: 700; }
.uf-worth[data-opposes] { background: #2a0c0a; color: #ffc4ba; }
.uf .uf-deck {
  display: grid; justify-items: center; padding: 4px 8px 2px; margin-right: 4px; border: 2px solid var(--paper); border-radius: 6px;
  background: var(--skill); color: #fff; font-size: 12px; font-weight: 600;
}
.uf-deck .uf-icon { font-size: 18px; }

.uf-play-area { display: flex; flex-wrap: wrap; justify-content: center; gap: 5px; }
.uf .uf-kept {
  display: flex; align-items: center; gap: 5px; min-height: 25px; max-width: 100%; padding: 1px 7px; border-radius: 4px; background: var(--paper);
  color: var(--paper-ink); font: 700 13px/1.1 var(--display-font); overflow-wrap: anywhere;
}
.uf .uf-kept[data-kind=title] { background: var(--brass); }
.uf .uf-kept:is([data-kind=ability], [data-kind=feat]) { background: #28484e; color: var(--ink); }

.uf-loyalty { position: relative; }
.uf .uf-loyalty button {
  display: grid; place-content: center; justify-items: center; gap: 2px; width: 88px; height: 124px; border: 2px solid var(--brass);
  border-radius: 7px; text-align: center; touch-action: none; user-select: none; -webkit-user-select: none; -webkit-touch-callout: none;
  background: repeating-radial-gradient(circle at 50% 34%, #0f2c2c 0 6px, #0a1e20 6px 12px); font-family: var(--display-font);
}
.uf-loyalty em { position: absolute; top: -6px; right: 4px; padding: 0 5px; border-radius: 3px; background: var(--accent); color: var(--on-accent); font: 700 11px/1.3 var(--font); }
.uf-loyalty button .uf-icon { font-size: 36px; color: var(--brass); }
.uf-secrets {
  position: absolute; z-index: 9; right: 0; bottom: calc(100% + 12px); display: grid; gap: 6px; width: 290px; padding: 14px;
  border: 2px solid var(--brass); border-radius: 10px; background: var(--table); text-align: center; box-shadow: 0 6px 30px #000;
  overflow-wrap: anywhere;
}
.uf-secrets > div { display: flex; flex-wrap: wrap; justify-content: center; gap: 8px; }
.uf-secrets > strong { font: 700 20px var(--display-font); }
.uf-loyalty-face {
  display: inline-flex; align-items: center; justify-content: center; gap: 4px; padding: 2px 8px; border-radius: 5px;
  background: var(--paper); color: #16304d; font-family: var(--display-font); font-weight: 700; --size: 1.3em;
}
.uf-loyalty-face[data-loyalty=hybrid] { background: #0f4434; color: #dcffc0; }
.uf-loyalty-face[data-loyalty=cultist] { background: #46205c; color: #f4dcff; }
.uf-secrets .uf-loyalty-face { flex-direction: column; width: 80px; height: 112px; border: 2px solid var(--brass); }
.uf-secrets .uf-loyalty-face svg { width: 56px; height: 56px; }

.uf-gallery {
  z-index: 4; display: flex; flex-wrap: wrap; place-content: safe center; gap: 14px; padding: 12px; overflow: auto;
  border-radius: var(--radius); background: #040d10d9;
}
.uf .uf-shown { display: grid; flex: 0 1 250px; min-width: 0; border-radius: 8px; }
.uf-gallery:not([data-many]) .uf-shown { min-height: 170px; }
.uf-gallery[data-many] .uf-shown { flex-basis: 188px; }
.uf-gallery[data-many] .uf-face { font-size: 12px; }
.uf-casting > div:first-child { display: grid; grid-template-columns: repeat(5, minmax(0, 136px)); justify-content: center; gap: 12px; width: 100%; }
.uf .uf-candidate {
  display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 1px; padding: 4px 4px 6px; border-radius: 7px; background: var(--paper);
  color: var(--paper-ink); text-align: center;
}
.uf-candidate .uf-portrait { height: 116px; border-radius: 4px; }
.uf-candidate strong { font: 700 14px/1.15 var(--display-font); }
.uf-candidate em { position: absolute; top: 4px; left: 4px; padding: 0 5px; border-radius: 4px 0; background: var(--table); color: var(--accent); font-size: 11px; }
.uf-sheet { display: none; }
`;
