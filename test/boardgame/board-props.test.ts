import { createFinspan, createUnfathomable } from 'bgio-fathom';
import { cardsOf, FINSPAN_CARDS, finspanRules } from 'bgio-fathom/finspan';
import { boardProps, finspanPosition, unfathomablePosition } from 'bgio-fathom/testing';
import { Client } from 'boardgame.io/react';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { startClient } from '../support/clients';
import { randomPlay } from '../support/random-play';

const finished = [...randomPlay(finspanRules, finspanPosition({ week: 4, turn: 6 }), 'end')].at(-1);

const essentials = ({ G, ctx, isActive, plugins }) => ({
  G,
  isActive,
  refusal: plugins.refusal,
  ctx: [ctx.phase, ctx.currentPlayer, ctx.activePlayers, ctx.playOrder, ctx.gameover],
});

test.each([
  ['Finspan', createFinspan, finspanPosition({ players: 3, currentPlayer: '1' })],
  ['Finspan solo', createFinspan, finspanPosition({ solo: 2 })],
  ['Unfathomable', createUnfathomable, unfathomablePosition({})],
])('boardProps of %s are what a client gives at that position', (_, create, from) => {
  const game = create({ from });
  const client = startClient({ game, numPlayers: from.seats.length, playerID: '0' });
  client.moves.start();
  for (const seat of from.seats) {
    client.updatePlayerID(seat);
    const props = boardProps(from, seat);
    expect(essentials(props)).toEqual(essentials(client.getState()));
    expect(Object.keys(props.moves)).toEqual(Object.keys(client.moves));
    expect(props.log[0].metadata).toEqual(client.log[0].metadata);
  }
});

test('boardProps holds every prop that boardgame.io sets on a board', () => {
  let given;
  const board = (props) => void (given = props);
  renderToString(createElement(Client({ game: createFinspan(), board, debug: false })));
  // The client also hands its own props on.
  const { credentials, debug, ...set } = given;
  const names = Object.keys(set).filter((name) => set[name] !== undefined);
  const ours = Object.keys(boardProps(finspanPosition(), null));
  expect(names.filter((name) => !ours.includes(name))).toEqual([]);
});

test('boardProps of a finished game have its outcome, and no phase', () => {
  expect(boardProps(finished.next, null).ctx).toMatchObject({
    gameover: finspanRules.outcome(finished.next),
    activePlayers: null,
    phase: null,
  });
});

test('the log of boardProps brings a position’s own cards', () => {
  const card = { ...FINSPAN_CARDS[0], id: 'lantern-sprat', name: 'Lantern Sprat' };
  const { log } = boardProps(finspanPosition({ extraCards: [card] }), '0');
  expect(cardsOf(log)['lantern-sprat']).toEqual(card);
});

test('boardProps names the seats when it is given another', () => {
  expect(() => boardProps(finspanPosition(), '2')).toThrow("from '0' to '1'");
});
