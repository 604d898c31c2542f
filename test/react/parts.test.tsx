import { FINSPAN_CARDS } from 'bgio-fathom/finspan';
import { FinspanCard, FinspanMat } from 'bgio-fathom/finspan/react';
import { boardProps, finspanPosition, unfathomablePosition } from 'bgio-fathom/testing';
import { cardFace, SPACES, worthIn } from 'bgio-fathom/unfathomable';
import {
  UnfathomableCard,
  UnfathomableDials,
  UnfathomableShip,
} from 'bgio-fathom/unfathomable/react';
import { parseHTML } from 'linkedom';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';

const pageOf = (element) => parseHTML(`<html>${renderToStaticMarkup(element)}</html>`).document;
const lit = (page, name) =>
  [...page.querySelectorAll('[data-target]')].map((each) => each.getAttribute(name));

test('a hand of cards needs no board, and brings its styles once', () => {
  const cards = FINSPAN_CARDS.slice(0, 3);
  const page = pageOf(cards.map((card) => <FinspanCard key={card.id} card={card} />));
  expect([...page.querySelectorAll('.fs-name')].map((each) => each.textContent)).toEqual(
    cards.map(({ name }) => name),
  );
  expect(page.querySelectorAll('style')).toHaveLength(1);
});

test('a part takes a nonce', () => {
  const page = pageOf(<UnfathomableCard card={{ type: 'character', id: 'arjun' }} nonce="abc" />);
  expect(page.querySelector('style').getAttribute('nonce')).toBe('abc');
});

test('the mat and the ship light the spaces that they are given', () => {
  const { G: ocean } = boardProps(finspanPosition(), '0');
  expect(lit(pageOf(<FinspanMat G={ocean} spaces={{ green2() {} }} />), 'data-space')).toEqual([
    'green2',
  ]);
  const { G } = boardProps(unfathomablePosition({ dials: { fuel: 2 } }), '0');
  expect(lit(pageOf(<UnfathomableShip G={G} spaces={{ galley() {} }} />), 'data-spot')).toEqual([
    'space:galley',
  ]);
  expect(pageOf(<UnfathomableDials G={G} />).toString()).toContain('Fuel: 2 of 10');
});

test.each(SPACES)('cardFace has words for the space %s', (id) => {
  const { name, parts } = cardFace({ type: 'space', id });
  expect(`${name}: ${parts[0].text}`).toMatch(/^[A-Z][^:]+: [A-Z].+\.$/);
});

test('U56: worthIn takes a pick’s id, and refuses what is no skill card', () => {
  expect(['L3', 'W2'].map((id) => worthIn({ supporting: ['lore'] }, id))).toEqual([3, -2]);
  expect(() => worthIn({ supporting: [] }, 'galley')).toThrow('"galley" is no skill card');
});
