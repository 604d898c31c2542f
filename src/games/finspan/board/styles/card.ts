/** A card is sized by its slot, which is the CSS container `slot`. */
export const CARD_CSS = `
.fs-space, .fs-held { container: slot / size; }
.fs-card, .fs-forage, .fs-tokens, .fs-consumed { font-size: clamp(9px, min(3.4cqw + 6px, 12.6cqh), 19px); }
.fs-card {
  --water: #b5e6ee;
  position: absolute; inset: 0; display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  overflow: hidden; border-radius: 8px; background: var(--paper); color: var(--paper-ink);
  line-height: 1; box-shadow: 0 2px 5px #0007;
}
.fs-space > * > .fs-card { animation: fs-land 0.3s ease-out; }
.fs-card small { font-size: 0.8em; font-weight: 600; white-space: nowrap; }
.fs-title { display: flex; align-items: center; gap: 0.35em; height: 1.65em; padding-right: 0.3em; }
.fs-card[data-band] .fs-title { background: var(--site); color: #fff; }
.fs-title .fs-icon { width: 1.3em; height: 1.3em; }
.fs-points {
  z-index: 1; flex: none; align-self: start; display: grid; place-items: center; width: 1.55em;
  height: 1.55em; border-radius: 0 0 60% 0; background: var(--paper-ink); color: #ffe08a;
  font: 700 1.2em/1 var(--display-font);
}
.fs-name {
  flex: 1; overflow: hidden; font: 700 1.05em/1.3 var(--display-font); text-overflow: ellipsis;
  white-space: nowrap;
}
.fs-picture {
  position: relative; display: flex; align-items: center; padding: 0 0.3em;
  background: radial-gradient(ellipse at 55% 45%, #fffd, #fff0 70%), var(--water);
}
.fs-card[data-depth=twilight] { --water: #aec6ea; }
.fs-card:is([data-depth=midnight], [data-depth=deepWater]) { --water: #aaa9d2; }
.fs-habitat { display: grid; gap: 1px; margin-top: 0.2em; }
.fs-habitat > * { width: min(1.3em, 15cqh); height: min(1.3em, 15cqh); }
.fs-habitat i { border: 1px solid #16293a40; border-radius: 22%; }
.fs-cost { z-index: 1; display: flex; flex-flow: column wrap; justify-content: center; height: 100%; margin-left: 0.3em; }
.fs-cost .fs-icon { width: min(1.45em, 17cqh); height: min(1.45em, 17cqh); }
.fs-portrait { position: absolute; inset: 1% 2.2em 1% 3.4em; }
.fs-portrait[data-size=small] { scale: 0.92; }
.fs-portrait[data-size=large] { scale: 1.14; }
.fs-traits {
  z-index: 1; display: grid; align-content: space-between; justify-items: end; height: 100%;
  margin-left: auto; padding: 0.2em 0;
}
.fs-traits > span { display: flex; font-size: 0.85em; }
.fs-ability {
  display: flex; align-items: center; gap: 0.3em; height: 1.85em; padding: 0 0.35em;
  background: #eee7d4;
}
.fs-ability[data-when=ifActivated] { background: #e6c091; }
.fs-ability[data-when=gameEnd] { background: #ffdf6b; }
.fs-timing, .fs-gain { display: flex; align-items: center; gap: 0.18em; }
.fs-timing { flex: 1; min-width: 1.1em; }
.fs-timing .fs-icon { width: 1.05em; height: 1.05em; }
.fs-timing small { overflow: hidden; line-height: 1.3; text-overflow: ellipsis; }
.fs-held[data-unplayable] .fs-card { filter: saturate(0.45) brightness(0.8); }

.fs-forage { position: absolute; inset: 8% 4% 3%; display: grid; grid-template-rows: minmax(0, 1fr) auto; }
.fs-forage .fs-fish { scale: 0.75; filter: drop-shadow(0 0 5px #fff7); }
.fs-forage small {
  justify-self: center; padding: 0 0.6em; border-radius: 1em; background: #06152899;
  font: italic 0.92em/1.3 var(--display-font); white-space: nowrap;
}

@container slot (width < 165px) {
  .fs-timing small, .fs-forage small span { display: none; }
  .fs-portrait { inset: 0 1.2em 0 3em; }
  .fs-traits small { font-size: 0.9em; }
}
@container slot (height < 66px) {
  .fs-title { height: 1.35em; }
  .fs-points { width: 1.25em; height: 1.25em; }
  .fs-ability { height: 1.55em; }
  .fs-portrait { inset: -8% 2.4em -8% 2.4em; }
  .fs-traits { display: flex; align-items: center; gap: 0.15em; padding: 0; }
  .fs-traits > span { flex-flow: column wrap-reverse; max-height: 100%; font-size: 0.7em; }
  .fs-traits small { font-size: 0.85em; }
  .fs-space .fs-portrait { inset: -16% 4em -16% 3.6em; }
  .fs-space .fs-tokens { left: 1.5em; font-size: 8px; }
  /* There is no height for columns of icons. */
  .fs-habitat { display: flex; margin: 0; }
  .fs-habitat i { display: none; }
  .fs-habitat > *, .fs-cost .fs-icon { width: 1.25em; height: 1.25em; }
  .fs-cost { flex-flow: row; align-items: center; }
  .fs-held .fs-portrait { inset: -12% 3.4em -12% 54%; }
}
@container slot (height < 66px) and (width < 112px) {
  .fs-held .fs-portrait { inset: -12% 0 -12% 62%; }
  .fs-held .fs-traits { display: none; }
}
/* On a low phone a placed fish gives up its name, which a tap still shows. */
@container slot (height < 36px) {
  .fs-space .fs-card { grid-template-rows: minmax(0, 1fr) auto; }
  .fs-space .fs-title { position: absolute; top: 0; left: 0; z-index: 1; padding: 0; background: none; }
  .fs-space .fs-title > :not(.fs-points) { display: none; }
  .fs-space .fs-ability { height: 1.4em; }
  .fs-space .fs-consumed { inset: auto auto 0.1em 36%; width: max-content; }
  .fs-forage { inset: 0 4%; grid-template: 100% / minmax(0, 1fr) auto; align-items: center; }
}
@container slot (width < 84px) {
  .fs-held .fs-portrait, .fs-gain small { display: none; }
  .fs-picture, .fs-ability { gap: 0; padding: 0 0.15em; }
  .fs-gain { gap: 0; font-size: 0.88em; }
  .fs-cost { min-width: 0; margin-left: auto; }
  .fs-cost .fs-icon { flex: 0 1 auto; min-width: 0; }
  .fs-habitat > *, .fs-cost .fs-icon { width: 1.05em; height: 1.05em; }
}
`;
