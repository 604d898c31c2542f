import { expect, test } from 'vitest';
import { Ticker, usePlayback } from '../../src/react';
import { elapse, show } from './dom';

const Played = ({ history, asked }) => (
  <Ticker playback={usePlayback(history, 1000, undefined, asked)} />
);
const events = (count) => Array.from({ length: count }, (_, n) => ({ type: 'told', text: `${n}` }));
const PLAYING = '[data-playing] p';

test('new events are played out one at a time, and old ones not at all', async () => {
  const ticker = await show(Played, { history: events(5) });
  expect(ticker.texts(PLAYING)).toEqual([]);
  await ticker.update({ history: events(8) });
  for (const text of [['5'], ['6'], ['7'], []]) {
    expect(ticker.texts(PLAYING)).toEqual(text);
    await elapse(1000);
  }
  expect(ticker.texts('p')).toEqual(['7']);
});

test('skip goes to the latest', async () => {
  const ticker = await show(Played, { history: [] });
  await ticker.update({ history: events(4) });
  await ticker.click('Skip 3 more');
  expect(ticker.texts(PLAYING)).toEqual([]);
  expect(ticker.texts('p')).toEqual(['3']);
});

test('a seat that must decide is shown the latest at once', async () => {
  const ticker = await show(Played, { history: [] });
  await ticker.update({ history: events(18) });
  await ticker.update({ asked: true });
  expect(ticker.texts('p')).toEqual(['17']);
});

test('a long backlog goes faster', async () => {
  const ticker = await show(Played, { history: [] });
  await ticker.update({ history: events(30) });
  await elapse(200);
  expect(ticker.texts(PLAYING)).toEqual(['1']);
});
