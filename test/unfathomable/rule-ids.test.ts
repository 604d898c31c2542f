import { expect, test } from 'vitest';
import { citedIn, readDoc } from '../support/rule-ids';

test('every rule, window and worked example is cited by the title of a test, and no other id is', () => {
  const rules = readDoc('rules/unfathomable.md').match(/(?<=\*\*)[UE]\d+(?=\.)/g);
  const windows = readDoc('rules/unfathomable-cards.md').match(/(?<=^\| )W\d+b?/gm);
  expect([rules.length, windows.length]).toEqual([151 + 12, 19]);
  expect(citedIn('unfathomable', 'UEW')).toEqual(new Set([...rules, ...windows]));
});
