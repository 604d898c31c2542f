/** Three columns on a wide board, two on a middling or a low one, and one on a phone. */
export const LAYOUT_CSS = `
.fs { background: radial-gradient(ellipse at 45% 0, color-mix(in srgb, var(--table), var(--twilight) 35%), var(--table) 75%); }
.fs-layout {
  display: grid; gap: 14px; height: 100%; min-height: 540px; max-width: 215cqh; min-width: min(100%, 1100px);
  margin: auto; padding: 12px;
  grid-template: 'side ocean desk' minmax(0, 1fr) / clamp(250px, 20cqw, 330px) minmax(0, 1fr) clamp(350px, 31cqw, 540px);
}
.fs-ocean, .fs-sheet { grid-area: ocean; }
.fs-desk {
  grid-area: desk; display: grid; gap: 8px;
  grid-template: 'prompt' min-content 'ticker' 42px 'tray' minmax(0, auto) 'reading' minmax(132px, 1fr) / minmax(0, 1fr);
}
.fs-prompt { grid-area: prompt; min-height: 138px; }
.fs-tray { grid-area: tray; }
.fs-reading { grid-area: reading; }
.fs .fathom-ticker { grid-area: ticker; overflow: hidden; padding: 0 4px; font-size: 0.9em; line-height: 1.2; }
.fs-side { grid-area: side; display: flex; flex-direction: column; gap: 8px; overflow: auto; margin: -4px; padding: 4px; scrollbar-width: thin; }
.fs-more { flex: 1; display: flex; flex-direction: column; gap: 8px; }
.fs .fathom-history { flex: 1 1 0; min-height: 56px; padding: 0 4px; scrollbar-width: thin; scrollbar-color: var(--line) transparent; }

@container board (width >= 1100px) {
  .fs-more > .fs-legend, .fs .fs-open-more, .fs .fs-rival { display: none; }
}

@container board (width < 1100px) {
  .fs-layout {
    gap: 8px; padding: 8px;
    grid-template: 'players menu' auto 'ocean desk' minmax(0, 1fr) / minmax(0, 1fr) clamp(290px, 38cqw, 400px);
  }
  .fs-side { display: contents; }
  .fs-menu { grid-area: menu; justify-content: end; gap: 4px; }
  .fs-menu h2, .fs-small-ocean, .fs-holds, .fs-players .fs-score small { display: none; }
  .fs-players { grid-area: players; display: flex; gap: 4px; }
  .fs .fs-players .fs-player:nth-child(n) {
    flex: 1; grid-template: 'who who' auto 'score divers' auto / auto minmax(0, 1fr); gap: 0 4px;
    min-width: 0; padding: 2px 10px 2px 5px; border-left-width: 3px; border-radius: 7px; font-size: 12px;
  }
  .fs-players .fs-score b { font-size: 1.35em; }
  .fs-more {
    display: none; z-index: 6; grid-area: ocean; overflow: auto; padding: 10px; border-radius: 14px;
    background: var(--table); box-shadow: 0 0 0 2px var(--line);
  }
  [data-overlay=more] .fs-more { display: flex; }
  .fs-more .fathom-history { min-height: 120px; }
  .fs-more .fs-legend { font-size: 0.85em; }
  .fs-zone small { display: none; }
  @container reading (height <= 260px) { .fs-plate { display: none; } }
}

@container board (width < 700px) {
  .fs-layout {
    gap: 5px 4px; padding: 5px; font-size: 13px;
    grid-template:
      'players menu' auto 'ocean ocean' minmax(0, 1fr) 'ticker ticker' clamp(34px, 6.4cqh, 46px)
      'prompt prompt' min-content 'tray tray' auto / minmax(0, 1fr) auto;
  }
  .fs-desk { display: contents; }
  .fs-menu .fathom-button { gap: 0; min-height: 36px; padding: 0 6px; font-size: 11px; line-height: 1.2; }
  .fs .fs-open-more { flex-direction: column; }
  .fs-players:is([data-count='4'], [data-count='5']) .fs-divers { display: none; }
  .fs .fs-players:is([data-count='4'], [data-count='5']) .fs-player { position: relative; padding: 2px 1px 2px 3px; font-size: 11px; }
  .fs-players:is([data-count='4'], [data-count='5']) .fs-deciding { position: absolute; right: 3px; bottom: 5px; rotate: 180deg; }
  .fs-ocean { --strip: clamp(13px, 2.1cqh, 15px); --boats: clamp(34px, 5.6cqh, 40px); --gap: 3px; --edge: 13px; border-radius: 12px; }
  .fs-depth { padding-left: 5px; font-size: 10px; }
  .fs-zone { padding-left: 3px; }
  .fs-boat { height: 55%; margin-bottom: 2px; }
  .fs-site .fs-sign { gap: 2px; margin-bottom: 4px; padding: 4px 6px 4px 3px; font-size: 12px; }
  .fs .fs-site { gap: 0; }
  .fs-site[data-target] .fs-boat { height: 40%; margin-bottom: 5px; }
  .fs .fs-space[data-target]:not([aria-pressed=true]) { box-shadow: 0 0 0 2px var(--accent), 0 0 8px var(--accent); }
  .fs-space .fs-badge { top: -4px; right: -3px; min-width: 19px; height: 19px; font-size: 11px; }

  .fs-prompt { gap: 2px; min-height: 100px; padding: 5px 7px; }
  .fs-prompt [aria-live] { line-height: 1.15; }
  .fs-prompt [aria-live] p { display: inline; line-height: inherit; }
  .fs-prompt .fathom-question { font-size: 1.08em; }
  .fs-prompt .fathom-button { gap: 2px; min-width: 44px; min-height: 36px; padding: 0 5px; font-size: 12px; }
  .fs-left { font-size: 1.25em; }
  .fs-prompt .fathom-row { gap: 3px; }
  /* A card's text takes the place of the ticker, and grows upward only when it must. */
  .fs-reading { display: none; z-index: 5; grid-area: ticker; container: none; align-self: end; min-height: 100%; border-radius: 8px; font-size: 11.5px; line-height: 1.2; pointer-events: none; }
  .fs-inspector { padding: 2px 8px; }
  .fs-plate { display: none; }
  .fs-reading[data-pointed] { display: block; }
  .fs-inspector p { display: inline; font-size: 1em; }
  .fs-heading i { display: none; }
  .fs-piles { padding: 0; }
  .fs .fs-tab, .fs .fs-deck { padding: 3px 10px; }
  .fs .fs-tray .fs-cards:nth-child(n) {
    grid-template: minmax(0, 1fr) / none; grid-auto-flow: column; grid-auto-columns: minmax(40px, 136px);
    gap: 6px; height: clamp(92px, 14.6cqh, 140px); padding: 6px 5px 4px;
  }
  /* The cards shrink, and take more rows, so that 32 are in sight without scrolling. */
  .fs .fs-tray .fs-cards:has(> :nth-child(5)) { grid-template-rows: 1fr 1fr; }
  .fs .fs-tray .fs-cards:has(> :nth-child(13)) { grid-template-rows: repeat(3, 1fr); height: 132px; gap: 5px; }
  .fs .fs-tray .fs-cards:has(> :nth-child(22)) { grid-template-rows: repeat(4, 1fr); height: 164px; }
  .fs-tray { padding: 0; border-radius: 10px; }
  .fs-held .fs-badge { top: -4px; right: -3px; min-width: 18px; height: 18px; padding: 0; font-size: 11px; }
  .fs-sheet { grid-area: ocean / ocean / tray / tray; }
  .fs-more { grid-area: ocean / ocean / ticker / ticker; }
}
`;
