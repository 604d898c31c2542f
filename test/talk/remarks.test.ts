import { de } from 'bgio-fathom/locales/de';
import { describe, talkIn, unfathomableRules } from 'bgio-fathom/unfathomable';
import { expect, test } from 'vitest';
import { MOST_TALK_A_SEAT, readTalk } from '../../src/engine/talk';

const because = { type: 'check', turn: 5, check: 3 };
const SAYINGS = [
  [{ says: 'promise', check: 0, amount: 'none' }, 'I cannot help.', 'Ich kann nicht helfen.'],
  [{ says: 'help', check: 0, amount: 'lot' }, 'I am helping a lot.', 'Ich helfe viel.'],
  [
    { says: 'suspect', of: '1', because },
    'I suspect Ben, after the check in turn 5.',
    'Ich verdächtige Ben wegen der Probe in Zug 5.',
  ],
  [{ says: 'trust', of: '0' }, 'I trust Ann.', 'Ich vertraue Ann.'],
  [
    { says: 'repair', room: 'boiler-room' },
    'Someone repair the Boiler Room!',
    'Repariert den Kesselraum!',
  ],
  [
    { says: 'rescue', space: 'deck-3' },
    'Someone rescue the passenger on Deck 3!',
    'Rettet den Passagier auf Deck 3!',
  ],
  [{ says: 'enough', check: 0 }, 'Do not overpay.', 'Legt nicht zu viel hinein.'],
  [{ says: 'jail', of: '1' }, 'Send Ben to the Brig!', 'Steckt Ben in die Arrestzelle!'],
  [
    { says: 'sawDeck', deck: 'mythos', good: false },
    'What I left on top of the mythos deck is bad for us.',
    'Was ich oben auf dem Mythosstapel gelassen habe, ist schlecht für uns.',
  ],
  [
    { says: 'sawLoyalty', of: '1', good: true },
    'I looked at the loyalty of Ben, and saw nothing to fear.',
    'Ich habe die Loyalität von Ben gesehen: kein Grund zur Sorge.',
  ],
  [{ says: 'deny' }, 'I am no traitor!', 'Ich bin kein Verräter!'],
];
const DENIAL = { says: 'deny', turn: 1, at: 9 };
const chat = (payload, id = 'a', sender = '2') => ({ id, sender, payload });

test.each(SAYINGS)('%j travels as chat, and is worded for each reader', (saying, en, german) => {
  const [line] = talkIn([chat({ ...saying, turn: 6, at: 40 })]);
  expect(line).toEqual({ ...saying, turn: 6, at: 40, seat: '2' });
  const names = ['Ann', 'Ben'];
  expect([describe(line, { names }), describe(line, { names, locale: de })]).toEqual([en, german]);
});

test('a remark cannot carry a hidden card, or speak for another seat', () => {
  const help = { says: 'help', check: 0, amount: 'lot', turn: 1, at: 9 };
  expect(talkIn([chat({ ...help, cards: ['S5'], seat: '0' })])).toEqual([{ ...help, seat: '2' }]);
  expect(talkIn([chat({ ...help, amount: 5 })])).toEqual([]);
});

test('free chat, spectators and broken remarks are left out', () => {
  const payloads = ['hello', null, undefined, [], { says: 'shout' }, { ...DENIAL, at: -1 }];
  expect(talkIn(payloads.map((each) => chat(each)))).toEqual([]);
  expect(talkIn([chat(DENIAL, 'a', null), chat(DENIAL, 'b', 'null')])).toEqual([]);
});

test('a message that comes twice counts once, and one that comes late takes its place', () => {
  const talk = talkIn([chat(DENIAL), chat({ ...DENIAL, at: 3 }, 'b'), chat(DENIAL)]);
  expect(talk.map(({ at }) => at)).toEqual([3, 9]);
});

test('a seat that never stops is cut off, and silences nobody else', () => {
  const flood = Array.from({ length: 1000 }, (_, n) => chat(DENIAL, String(n)));
  const talk = talkIn([...flood, chat(DENIAL, 'last', '0')]);
  expect(talk).toHaveLength(MOST_TALK_A_SEAT + 1);
  expect(talk.at(-1).seat).toBe('0');
});

test('a bad line of stored talk is named', () => {
  const read = (talk) => readTalk(talk, unfathomableRules.readRemark, 'Bad record');
  expect(read([{ ...DENIAL, seat: '1' }])).toEqual([{ ...DENIAL, seat: '1' }]);
  expect(() => read([{ ...DENIAL, seat: '1' }, DENIAL])).toThrow('Bad record: talk.1 must be');
  expect(() => read({})).toThrow('talk must be a list');
});
