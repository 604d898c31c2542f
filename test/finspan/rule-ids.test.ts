import { expect, test } from 'vitest';
import { citedIn, readDoc } from '../support/rule-ids';

test('every rule and worked example is cited by the title of a test, and no other id is', () => {
  const ids = readDoc('rules/finspan.md').match(/(?<=\*\*)[FE]\d+(?=\.)/g);
  expect(ids).toHaveLength(104 + 10);
  expect(citedIn('finspan', 'FE')).toEqual(new Set(ids));
});
