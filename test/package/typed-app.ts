/** Compiled against the installed package, and never run. */
import { createFinspan, Finspan, history, play, toGame, Unfathomable, viewOf } from 'bgio-fathom';
import { debugPanel, Local } from 'bgio-fathom/client';
import { createBot } from 'bgio-fathom/finspan/bots';
import { finspanRules, type FinspanBoardProps, type FinspanView } from 'bgio-fathom/finspan';
import { boardProps, finspanPosition, unfathomablePosition } from 'bgio-fathom/testing';
import { worthIn, type UnfathomableBoardProps } from 'bgio-fathom/unfathomable';
import type { Game } from 'boardgame.io';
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
  for (const { id } of G.prompt?.options[0]?.pick?.from ?? []) if (G.check) worthIn(G.check, id);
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

const short: typeof Finspan = {
  ...Finspan,
  moves: {
    ...Finspan.moves,
    concede: ({ events, playerID }, why: string) => events.endGame({ loser: playerID, why }),
  },
  endIf: ({ G }) => viewOf(Finspan, G).week > 2,
  // @ts-expect-error A hook's G is not a view.
  onEnd: ({ G }) => void G.week,
};
const plain: Game<FinspanView> = short;
const multiplayer = Local({ bots: { 1: createBot() } });
Client({ game: plain, board: FinspanBoard, multiplayer, debug: debugPanel });
