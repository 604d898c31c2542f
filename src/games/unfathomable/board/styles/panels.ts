/** The crew, the check, the record and the end screen. */
export const PANEL_CSS = `
.uf-crew { display: flex; flex-direction: column; gap: 7px; }
.uf-crew h2 { padding: 2px 0; color: var(--accent); font: 700 18px var(--display-font); text-align: center; }
.uf-crew h2 small { color: var(--soft-ink); font-size: 14px; }
.uf .uf-member {
  flex: 0 1 136px; display: grid; grid-template: auto auto auto minmax(0, 1fr) / 64px minmax(0, 1fr); gap: 0 8px; min-height: 0; padding: 5px 6px 3px;
  border: 1px solid var(--line); border-left: 4px solid var(--seat); border-radius: var(--radius);
  background: linear-gradient(100deg, color-mix(in srgb, var(--seat) 14%, var(--panel)), var(--panel) 60%);
}
.uf .uf-member[data-deciding] { outline: 2px solid var(--seat); }
.uf .uf-member:focus-visible { outline: 3px solid var(--ink); }
.uf-likeness { position: relative; grid-row: 1 / 4; height: 62px; }
.uf-likeness .uf-portrait { border: 2px solid var(--brass); border-radius: 50% 50% 6px 6px; }
.uf-honours { position: absolute; right: -5px; bottom: -2px; display: flex; }
.uf-honours .uf-icon { width: 20px; height: 20px; padding: 3px; border-radius: 50%; background: var(--brass); color: #1a1204; box-shadow: 0 0 0 1px #000; }
.uf-member strong { color: var(--seat); font: 700 17px/1.3 var(--display-font); }
.uf-member strong, .uf-role { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.uf-role { font-size: 13px; }
.uf-role em { color: var(--deep-one); font-weight: 700; }
.uf-counts { display: flex; gap: 8px; color: var(--soft-ink); font-size: 13px; }
.uf-counts > span { display: flex; align-items: center; gap: 3px; }
.uf-owned { grid-column: 1 / -1; overflow: hidden; padding-top: 4px; color: var(--soft-ink); font-size: 12px; line-height: 1.15; }
:where(.uf-crew:has(> :nth-child(7))) .uf-owned { display: -webkit-box; align-self: start; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
.uf-flag {
  position: absolute; top: -7px; right: 10px; padding: 0 6px; border-radius: 3px; background: var(--seat); color: #111;
  font: 700 10px/14px var(--font); text-transform: uppercase; letter-spacing: 0.05em;
}

.uf-prompt { display: grid; align-content: start; gap: 5px; padding: 7px 14px 9px; }
.uf-prompt[data-prompt] { border-color: var(--accent); box-shadow: inset 0 0 26px #ffd1661f; }
.uf-prompt:not([data-prompt]) { align-content: center; justify-items: center; }
.uf-prompt:not([data-prompt]) .fathom-status { font: 18px var(--display-font); }
.uf-asking > p, .uf-asking .uf-part { display: inline; overflow-wrap: anywhere; }
.uf-prompt .fathom-row { overflow-wrap: anywhere; }
.uf-prompt .fathom-button { position: relative; min-width: 34px; min-height: 34px; padding: 2px 11px; font-size: 14px; }
.uf-prompt [data-aiming] [data-move] { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
.uf-answers { display: flex; flex-wrap: wrap; align-items: center; gap: 5px 14px; }
.uf-answers > .fathom-countdown { flex: 1 1 230px; gap: 3px 6px; font-size: 13px; }
.uf-suspense { display: flex; align-items: center; gap: 8px; font-size: 14px; overflow-wrap: anywhere; }
.uf-suspense .uf-icon { color: var(--danger); }
.uf .fathom-ticker { padding: 0 8px; font-size: 14px; line-height: 1.15; }
.uf .fathom-ticker p { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }

.uf-stage { display: flex; flex-direction: column; gap: 8px; overflow: auto; }
.uf-check { display: grid; gap: 7px; padding: 8px; border: 1px solid #6d5826; border-radius: 8px; background: radial-gradient(#17403a, #0d2624); }
.uf-shares { display: flex; justify-content: space-around; gap: 2px; }
.uf-shares li { position: relative; display: flex; align-items: center; gap: 2px; }
.uf-check .uf-shares li { --size: 30px; flex: 1; flex-direction: column; min-width: 0; font-size: 11px; }
.uf-check .uf-shares i { max-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.uf-check .uf-shares b {
  display: grid; place-items: center; width: 25px; height: 33px; border: 1.5px solid var(--brass); border-radius: 4px;
  background: #1c2c4a; font: 700 17px var(--display-font); box-shadow: 2px 2px 0 #0a1220, 3px 3px 0 var(--brass);
}
.uf-check .uf-shares b[data-none] { border: 1.5px dashed #7fa09a; background: none; box-shadow: none; }
.uf-check .uf-shares [data-next] b { border: 2px solid var(--accent); color: var(--accent); }
.uf-reveal { display: grid; justify-items: center; gap: 6px; padding-top: 8px; border-top: 1px solid #ffffff26; }
.uf-reveal .uf-pile { justify-content: center; }
.uf-reveal .uf-chit { flex-direction: column; justify-content: center; width: 27px; height: 40px; font-size: 14px; animation: uf-flip 0.3s ease-out backwards; }
.uf-verdict { color: var(--ink); white-space: nowrap; }
.uf-verdict[data-outcome=pass] { color: #9fe8a8; }
.uf-verdict[data-outcome=partial] { color: var(--accent); }
.uf-verdict[data-outcome=fail] { color: var(--danger); }
.uf-reveal .uf-verdict { padding: 0 12px; border: 2px solid; border-radius: 4px; font: 700 20px/1.4 var(--display-font); animation: uf-stamp 0.25s 1.1s ease-out backwards; }
.uf-knowns { display: flex; flex-wrap: wrap; gap: 3px 12px; }
.uf-knowns:empty { display: none; }
.uf-known { color: var(--soft-ink); font-size: 12px; overflow-wrap: anywhere; }

.uf-tabs { display: flex; gap: 3px; }
.uf .uf-tabs button { flex: 1; min-height: 30px; border-bottom: 2px solid var(--line); color: var(--soft-ink); font: 600 14px var(--display-font); text-align: center; }
.uf .uf-tabs [aria-pressed=true] { border-bottom: 4px solid var(--brass); color: var(--ink); }
.uf-book { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); padding: 4px 8px; }
.uf-record { position: relative; overflow: auto; font-size: 13px; overflow-wrap: anywhere; }
.uf-record > p { padding: 5px 0; }
.uf-record > ol > li { display: grid; gap: 4px; padding: 7px 0; border-bottom: 1px solid var(--line); }
.uf-peek { color: var(--hint); }
.uf-entry { display: flex; justify-content: space-between; align-items: center; gap: 6px; }
.uf-entry .uf-terms { flex: none; flex-wrap: nowrap; gap: 2px; font-size: 9px; }
.uf-entry .uf-skill { padding: 2px; font-size: 11px; }
.uf-entry .uf-shares { --size: 19px; flex-wrap: wrap; justify-content: end; gap: 4px; font-size: 11px; }
.uf-entry .uf-pawn { border-width: 1px; }
.uf-entry i, .uf-skill-set i { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

.uf-ending { height: 100%; overflow: auto; padding-bottom: 24px; outline-offset: -3px; overflow-wrap: anywhere; }
.uf-ending header { position: relative; display: grid; align-content: end; justify-items: center; gap: 4px; min-height: min(32cqh, 50cqw); padding: 12px; text-align: center; }
.uf-ending header::after { content: ''; position: absolute; inset: 0; background: linear-gradient(#08131600 20%, var(--table)); }
.uf-ending header > :not(svg) { position: relative; z-index: 1; text-shadow: 0 2px 6px #000; }
.uf-ending h2 { font: 700 clamp(30px, 4cqw, 56px) / 1.1 var(--display-font); }
.uf-ending header p { font-size: 1.15em; }
.uf-ending header .fathom-button { position: absolute; top: 10px; right: 10px; }
.uf-unmasked { display: flex; flex-wrap: wrap; justify-content: center; gap: 10px; padding: 6px 8px 16px; }
.uf-unmasked li {
  display: grid; grid-template-columns: minmax(0, 1fr); justify-items: center; align-content: start; gap: 3px; width: clamp(112px, 11cqw, 160px); padding: 8px 4px;
  border: 1px solid var(--line); border-radius: 8px; background: var(--panel); text-align: center;
}
.uf-unmasked [data-won] { border-color: var(--accent); box-shadow: 0 0 16px #ffd16655; }
.uf-unmasked [data-won] > b { color: var(--accent); }
.uf-unmasked .uf-portrait { width: 66%; height: auto; border: 2px solid var(--seat); border-radius: 50% 50% 6px 6px; }
.uf-unmasked strong { color: var(--seat); font: 700 18px var(--display-font); }
.uf-unmasked small { font-size: 11px; }
.uf-ledger, .uf .uf-deeds { width: min(1040px, 100% - 12px); margin: 0 auto; font-size: 13px; }
.uf-ledger { border-collapse: collapse; table-layout: fixed; }
.uf-ledger caption { padding: 4px; color: var(--accent); font: 700 20px var(--display-font); }
.uf-ledger :is(th, td) { position: relative; padding: 4px 2px; border-bottom: 1px solid var(--line); text-align: left; }
.uf-ledger thead th:first-child { width: 26%; }
.uf-ledger .uf-verdict { display: block; font-weight: 400; white-space: normal; }
.uf .uf-deeds { padding-top: 14px; color: var(--soft-ink); line-height: 1.6; }
`;
