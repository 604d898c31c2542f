/** Compiled against the installed package, and never run. */
import { createFinspan, Finspan, history, play, toGame, Unfathomable } from 'bgio-fathom';
import { finspanRules, type FinspanBoardProps, type FinspanView } from 'bgio-fathom/finspan';
import { boardProps, finspanPosition, unfathomablePosition } from 'bgio-fathom/testing';
import type { UnfathomableBoardProps } from 'bgio-fathom/unfathomable';
import { Client as PlainClient } from 'boardgame.io/client';
import { Client } from 'boardgame.io/react';

function FinspanBoard({ G, ctx, moves, plugins, log }: FinspanBoardProps) {
  moves.dive({ site: 'blue' });
  moves.dive({ site: 'blue', prompt: G.prompt?.id });
  moves.takeBack();
  moves.choose(0, ['a']);
  // @ts-expect-error There is no such dive site.
  moves.dive({ site: 'red' });
  // @ts-expect-error A dive needs a site.
  moves.dive();
  // @ts-expect-error There is no such move.
  moves.swim();
  // @ts-expect-error The view has no deck.
  String(G.deck);
  // @ts-expect-error The outcome is Finspan's.
  String(ctx.gameover?.loyalties);
  // @ts-expect-error There may be no refusal.
  String(plugins.refusal.data.code);

  for (const option of G.prompt?.options ?? []) {
    if (option.move === 'dive') option.args.site.toUpperCase();
    play(moves, option);
  }
  for (const event of history<FinspanView>(log)) {
    if (event.type === 'tookBack') event.seat.toUpperCase();
    // @ts-expect-error There is no such event.
    if (event.type === 'swam') return null;
  }
  return ctx.gameover?.scores[0]?.total.toFixed() ?? plugins.refusal.data?.message ?? null;
}

function UnfathomableBoard({ G, ctx, moves }: UnfathomableBoardProps) {
  // @ts-expect-error That move is Finspan's.
  moves.dive({ site: 'blue' });
  return ctx.gameover?.loyalties[0]?.loyalty ?? G.dials.fuel.toFixed();
}

Client({ game: Finspan, board: FinspanBoard });
Client({ game: Unfathomable, board: UnfathomableBoard });
// @ts-expect-error The board is for the other game.
Client({ game: Unfathomable, board: FinspanBoard });
// @ts-expect-error There is no such side.
createFinspan({ side: 'C' });

FinspanBoard(boardProps(finspanPosition(), '0'));
UnfathomableBoard(boardProps(unfathomablePosition({}), null));

const client = PlainClient({ game: toGame({ ...finspanRules }, { from: finspanPosition() }) });
client.getState()?.G.deckSize.toFixed();
history(client.log).map(({ text }) => text.trim());
