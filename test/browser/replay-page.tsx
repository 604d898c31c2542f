/** The viewer as docs/replays.md sets it up, on the record in `window.setup`. */
import { de } from 'bgio-fathom/locales/de';
import { FinspanBoard, ReplayViewer, UnfathomableBoard } from 'bgio-fathom/react';
import { openReplay } from 'bgio-fathom/replay';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

const { record, german } = window.setup;
const started = performance.now();
window.board = openReplay(record);
window.openedIn = performance.now() - started;

createRoot(document.querySelector('main')).render(
  <StrictMode>
    <ReplayViewer
      replay={window.board}
      board={record.game === 'finspan' ? FinspanBoard : UnfathomableBoard}
      locale={german ? de : undefined}
      reviewer={() =>
        new Worker(new URL('./replay-worker.ts', import.meta.url), { type: 'module' })
      }
      onPlayOn={(position, seat) => (window.playedOn = { position, seat })}
    />
  </StrictMode>,
);
