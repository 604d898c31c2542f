/** A small screen: one pane at a time in the middle, with the prompt and the hand under the thumb. */
export const SMALL_CSS = `
@container board (max-width: 1040px) {
  .uf-layout, .uf-layout:not(:has(.uf-own)) {
    gap: 3px; min-height: 560px; padding: 3px 4px 5px;
    grid-template: 'gauges' auto 'crew' min-content 'tabs' auto 'main' minmax(170px, 1fr) 'ticker' 30px 'prompt' min-content 'own' auto / minmax(0, 1fr);
  }
  .uf-aside { display: contents; }
  .uf-stage, .uf-book, .uf-reader { grid-area: main; }
  .uf .uf-small-tabs { grid-area: tabs; display: flex; }
  .uf .uf-tabs button { min-height: 28px; }
  .uf .uf-large-tabs, .uf-layout:not([data-pane=ship]) .uf-map, .uf-layout:not([data-pane=stage]) .uf-stage,
  .uf-layout:not([data-pane=record], [data-pane=history]) .uf-book, .uf-reader[data-aside] { display: none; }
  .uf-reader { align-self: start; overflow: auto; padding: 4px; pointer-events: auto; }

  .uf-gauges { grid-template-columns: auto minmax(0, 1fr); gap: 0 6px; padding: 2px 5px; }
  .uf-dials { grid-row: span 2; gap: 1px; }
  .uf-dial .uf-gauge { width: 44px; height: 44px; }
  .uf-dial text { font-size: 23px; }
  .uf-dial-name { gap: 1px; font-size: 10px; }
  .uf-tracks { gap: 0; }
  .uf .uf-track { grid-template-columns: 33px 1fr 28px; gap: 13px; height: 24px; font-size: 11px; }
  .uf-track small { font-size: 10px; }
  .uf-steps > span { width: 10px; height: 10px; margin: 0 -5px; }
  .uf-voyage { display: grid; grid-template-columns: auto 1fr; align-items: center; gap: 5px; padding-left: 4px; }
  .uf-voyage p { font-size: 11px; }
  .uf-voyage b { font-size: 1.2em; }
  .uf-route { height: 16px; margin: 0; font-size: 10px; }
  .uf .uf-leg { font-size: 10px; }
  .uf-leg .uf-icon { display: none; }

  .uf-crew { flex-direction: row; gap: 3px; padding-top: 3px; }
  .uf-crew h2, .uf-role, .uf-owned, .uf-you, .uf-counts > :nth-child(n + 2), .uf-play-area, .uf-supply i { display: none; }
  .uf .uf-member { flex: 1 1 0; grid-template: 28px auto / 28px minmax(0, 1fr); gap: 0 2px; min-width: 0; padding: 2px 2px 0; border-left-width: 2px; }
  .uf-likeness { grid-row: 1; height: 28px; }
  .uf-likeness .uf-portrait { border-width: 1px; }
  .uf-honours .uf-icon { width: 13px; height: 13px; padding: 1.5px; }
  .uf-member strong { grid-area: 2 / 1 / 3 / 3; font-size: 12px; }
  .uf-member strong:has(.uf-you) { text-decoration: underline; }
  .uf-counts { font-size: 11px; }
  .uf-counts > span { gap: 0; }
  .uf-flag { top: -5px; right: 0; padding: 0 2px; font-size: 8px; line-height: 10px; letter-spacing: 0; }

  .uf .uf-space { --size: min(6.2cqw, 8.4cqh); }
  .uf .uf-space[data-crowded] { --size: min(4.6cqw, 7cqh); }
  .uf-space[data-crowded] .uf-figures > * { margin-inline: -0.7cqw; }
  .uf-space[data-crowded] .uf-crowd .uf-figure + .uf-figure { display: none; }
  .uf-place { padding: 0 2px; letter-spacing: -0.02em; line-height: 1.2; }
  .uf-figures > .uf-figure { --size: min(8cqw, 11cqh); }
  .uf-supply { gap: 0 1.2em; padding: 0; font-size: 11px; }
  .uf .fathom-ticker { padding: 0 2px; font-size: 12px; }
  .uf .fathom-ticker .fathom-button { min-height: 26px; }
  .uf-die { width: 28px; height: 28px; }

  /* A prompt that finds no room makes the board scroll: squeezed, it would slide under the hand. */
  .uf-prompt { gap: 4px; min-height: 84px; padding: 4px 7px 6px; font-size: 13px; }
  .uf-prompt .fathom-row { gap: 4px; }
  .uf-prompt .fathom-button { padding: 1px 8px; font-size: 13px; line-height: 1.15; }
  /* Many long answers would take a line each, the more so in a wide font. They go in pairs. */
  .uf-answers > .fathom-row:has(> :nth-child(5)) { align-items: stretch; }
  .uf-answers > .fathom-row:has(> :nth-child(5)) > span { align-self: center; }
  .uf-answers > .fathom-row:has(> :nth-child(5)) > .fathom-button { max-width: calc(50% - 2px); padding-inline: 5px; font-size: 12px; }
  .uf-suspense { font-size: 12px; }
  .uf-prompt .fathom-question { font-size: 15px; }
  .uf-prompt .fathom-countdown { gap: 3px; }
  .uf .uf-deck { padding-inline: 3px; margin-right: 2px; font-size: 10px; }

  .uf-own { grid-template-rows: auto; gap: 6px; padding-top: 5px; }
  .uf-hand { flex-wrap: wrap; gap: 6px 4px; }
  .uf .uf-held { flex: 1 1 28px; max-width: 62px; height: 66px; border-width: 1px; grid-template-rows: auto 1fr auto; }
  .uf-hand:has(> :nth-child(11)) .uf-held { flex: 0 0 31px; height: 52px; }
  .uf .uf-held[aria-pressed=true] { translate: 0 -4px; }
  .uf-held:hover { translate: none; }
  .uf-held > .uf-mark:not(:empty) { top: -9px; padding: 0 2px; font-size: 10px; line-height: 13px; }
  .uf-corner { justify-content: center; }
  .uf-corner b { font-size: 19px; }
  .uf-corner .uf-icon, .uf-held small, .uf-held strong { display: none; }
  .uf-hand:not(:has(> :nth-child(6))) .uf-held:has(small) strong { display: grid; height: 21px; border-radius: 0 0 5px 5px; }
  .uf-emblem { margin: 0; font-size: 16px; }
  .uf-worth { height: 14px; font-size: 12px; line-height: 14px; }
  .uf .uf-loyalty button { width: 50px; height: 66px; gap: 0; font-size: 11px; line-height: 1.05; }
  .uf-loyalty button .uf-icon { font-size: 19px; }

  .uf-stage { gap: 4px; }
  .uf-face, .uf-mythos { gap: 2px; font-size: 13px; line-height: 1.2; }
  .uf-mythos header { min-height: 44px; padding: 2px 8px; }
  .uf-mythos h3 { font-size: 17px; }
  .uf .uf-side { gap: 2px; padding: 2px 4px; }
  .uf-terms > b { font-size: 1.25em; }
  .uf-mythos footer { --size: 1.4em; padding-block: 0; font-size: 12px; }
  .uf-check { gap: 3px; padding: 4px; }
  .uf-check .uf-shares li { --size: 22px; flex-flow: row wrap; justify-content: center; gap: 0 2px; font-size: 10px; }
  .uf-check .uf-shares i { order: 1; width: 100%; text-align: center; }
  .uf-check .uf-shares b { width: 18px; height: 23px; font-size: 14px; }
  .uf-reveal { display: flex; flex-wrap: wrap; justify-content: center; align-items: center; gap: 4px; padding-top: 4px; }
  .uf-reveal .uf-chit { width: 23px; height: 32px; font-size: 12px; }
  .uf-reveal .uf-verdict { padding: 0 6px; font-size: 15px; }

  .uf-gallery { gap: 8px; padding: 7px 5px; }
  .uf .uf-shown, .uf-gallery[data-many] .uf-shown { flex: 1 1 150px; max-width: 260px; }
  .uf-gallery:not([data-many]) .uf-shown { min-height: 0; }
  .uf-shown .uf-face { padding-bottom: 4px; font-size: 12px; }
  .uf-shown .uf-heading { padding: 3px 6px; }
  .uf-shown .uf-part { margin-inline: 6px; }
  .uf-gallery[data-many] .uf-shown .uf-face { padding: 0; }
  .uf-gallery[data-many] .uf-shown .uf-heading { flex: 1; border-radius: 8px; }
  .uf-gallery[data-many] .uf-shown .uf-part { display: none; }
  .uf-casting > div:first-child { gap: 7px; }
  .uf .uf-candidate { padding: 2px; font-size: 11px; line-height: 1.1; }
  .uf-candidate .uf-portrait { height: 66px; }
  .uf-candidate strong { font-size: 12px; }
  .uf-candidate em { top: 2px; left: 2px; padding: 0 2px; font-size: 9px; }
  .uf-candidate .uf-skill-set { gap: 0; }
  .uf-candidate .uf-skill { padding: 1px; font-size: 9px; }
  .uf-casting[data-aimed] > div:first-child { grid-template-columns: repeat(10, minmax(0, 60px)); gap: 5px; }
  .uf-casting[data-aimed] .uf-portrait { height: 34px; }
  .uf-casting[data-aimed] .uf-candidate :is(strong, small, em, .uf-skill-set) { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .uf-sheet { display: block; width: 100%; }

  .uf-ledger { font-size: 11px; }
  .uf-ledger thead i { display: block; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
}
`;
