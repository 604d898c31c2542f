/** Reads the community file's ability strings, such as `[FishEgg][ArrowDown][Predator] on each`. */

import { lastIndexWhere } from '../../../engine/lists';
import type { Ability, Area, Condition, FishMatch, Gain, Icon, Timing } from '../cards/card';
import { quote } from '../cards/problems';
import { LIMITS } from '../cards/schema-parts';
import type { AddedNotation, Unreadable } from './notation';

const LONGEST_ABILITY = 1000;

const ICONS = new Map<string, Icon>([
  ['[drawcard]', 'draw'],
  // The icon shows the discard pile: it takes a card back, and never discards one (F45).
  ['[discard]', 'recover'],
  ['[fishegg]', 'egg'],
  ['[fishhatch]', 'hatch'],
  ['[youngfish]', 'young'],
  ['[schoolfeedermove]', 'move'],
  ['[consumefish1]', 'consume'],
]);

const AREAS = new Map<string, Area>([
  ['[flipperblue]', 'blue'],
  ['[flipperpurple]', 'purple'],
  ['[flippergreen]', 'green'],
  ['[estuary]', 'estuary'],
  // It plays nothing: it only names row 5.
  ['[playfishbottomrow]', 'deepWater'],
  ['[sun]', 'sunlight'],
  ['[dusk]', 'twilight'],
  ['[night]', 'midnight'],
]);

const MATCHES = new Map<string, FishMatch>([
  ...AREAS,
  ['[fishlengthsmall]', 'small'],
  ['[fishlengthmedium]', 'medium'],
  ['[fishlengthlarge]', 'large'],
  ['[predator]', 'predator'],
  ['[bioluminescent]', 'bioluminescent'],
  ['[camouflage]', 'camouflage'],
  ['[electric]', 'electric'],
  ['[venomous]', 'venomous'],
]);

/** Each may be followed by "on this fish". */
const CONDITIONS = new Map<string, Condition>([
  ['no tokens', 'noTokens'],
  ['[consumefish1]', 'oneConsumed'],
  ['[consumefish2]', 'twoConsumed'],
  ['[consumefish3]', 'threeConsumed'],
  ['[youngfish] [youngfish]', 'exactlyTwoYoung'],
  ['[schoolfish]', 'school'],
  ['[fishegg] + [youngfish] + [schoolfish]', 'eggYoungAndSchool'],
  ['[playfishbottomrow]', 'deepWater'],
]);

const ALL_PLAYERS = '[allplayers]';
const ARROW = '[arrowdown]';
const WAVE = '[wave]';
const KNOWN = new Set([
  ...ICONS.keys(),
  ...MATCHES.keys(),
  ...CONDITIONS.keys(),
  ...[ALL_PLAYERS, ARROW, WAVE, '[fishfromhand]'],
]);
const EXPANSION =
  /^\[((blue|purple|green|any)coral|unschoolfish|fishfromhandconsume|freeplayfishfromhand)\]$/;

/** A token, a comment, a word, a number, or any other one character. */
const PIECE = /\[[^[\]]*\]|\([^()]*\)|\p{L}+|\d+(?:[.,]\d+)?|\S/gu;

function tokensOf(text: string, added: AddedNotation | undefined): string[] | Unreadable {
  const tokens: string[] = [];
  for (const [piece] of text.matchAll(PIECE)) {
    const token = piece.toLowerCase().replace(/\s/g, '');
    if (/^[[\]()]$/.test(token)) return { problem: `has a "${token}" without its partner` };
    const isAdded = added?.icons.has(token) || added?.tokens.includes(token);
    if (!isAdded && EXPANSION.test(token)) {
      return {
        problem: `${piece} belongs to an expansion; set the card's expansion to leave it out`,
      };
    }
    if (token.startsWith('[') && !KNOWN.has(token) && !isAdded) {
      return { problem: `${quote(piece)} is not a known token` };
    }
    if (token === '(allplayers)') tokens.push(ALL_PLAYERS);
    else if (!token.startsWith('(')) tokens.push(token);
  }
  return tokens;
}

function readIcons(
  tokens: readonly string[],
  added: AddedNotation | undefined,
): Icon[] | Unreadable {
  const icons = tokens.flatMap((token) => ICONS.get(token) ?? added?.icons.get(token) ?? []);
  if (icons.length > LIMITS.icons) return { problem: `has more than ${LIMITS.icons} icons` };
  if (icons.length > 0 && icons.length === tokens.length) return icons;
  return { problem: 'must be a list of icons, an egg on each, a fish to play, or points' };
}

function readGain(
  tokens: readonly string[],
  when: Timing,
  added: AddedNotation | undefined,
): Gain | Unreadable {
  if (tokens.length === 0) return { problem: 'gives nothing' };
  const own = added?.gain(tokens, {
    when,
    icons: (some) => readIcons(some, added),
    match: (token) => MATCHES.get(token),
  });
  if (own) return own;
  if (!tokens.includes(ARROW)) {
    const icons = readIcons(tokens, added);
    return 'problem' in icons ? icons : { type: 'icons', icons };
  }
  const [benefit, arrow, target = '', ...rest] = tokens;
  // Some cards lack the words "on each", and mean the same.
  const ending = rest.join(' ');
  if (benefit === '[fishegg]' && arrow === ARROW && ['', 'on each'].includes(ending)) {
    const match = MATCHES.get(target);
    if (match) return { type: 'eggOnEach', match };
    return { problem: 'needs an area, a size or a tag after [ArrowDown]' };
  }
  if (benefit === '[fishfromhand]' && arrow === ARROW && ending === '') {
    const area = AREAS.get(target);
    return area ? { type: 'playFish', area } : { problem: 'needs an area after [ArrowDown]' };
  }
  return {
    problem:
      'cannot mix forms: [ArrowDown] joins [FishEgg] or [FishFromHand] to one target, and nothing else may stand beside them',
  };
}

function readPoints(
  tokens: readonly string[],
  when: Timing,
  added: AddedNotation | undefined,
): Ability | Unreadable {
  const [number = '', wave, word, ...rest] = tokens;
  if (!/^\d/.test(number) || wave !== WAVE || word !== 'if') {
    return { problem: 'points must read "NUMBER [Wave] if CONDITION"' };
  }
  const points = Number(number.replace(',', '.'));
  if (!Number.isInteger(points) || points > LIMITS.points) {
    return { problem: `points must be a whole number from 0 to ${LIMITS.points}` };
  }
  const condition = CONDITIONS.get(rest.join(' ').replace(/ on this fish$/, ''));
  const asked = condition ? { condition } : added?.condition(rest);
  if (!asked)
    return { problem: `has a condition that is not ${added ? 'known' : 'one of the eight'}` };
  if (when !== 'gameEnd') return { problem: 'points need the abilityType GameEnd' };
  return { when, points, ...asked };
}

/** `forAll` is set when the card's type already says that all players gain. */
export function parseAbility(
  text: string,
  when: Timing,
  forAll = false,
  added?: AddedNotation,
): Ability | Unreadable {
  if (text.length > LONGEST_ABILITY) {
    return { problem: `is longer than ${LONGEST_ABILITY} characters` };
  }
  const tokens = tokensOf(text, added);
  if ('problem' in tokens) return tokens;
  const allPlayers = forAll || tokens.includes(ALL_PLAYERS);
  const body = tokens.slice(
    tokens.findIndex((token) => token !== ALL_PLAYERS),
    lastIndexWhere(tokens, (token) => token !== ALL_PLAYERS) + 1,
  );
  if (body.includes(ALL_PLAYERS)) {
    return { problem: '"all players" covers the whole ability, so it must stand first or last' };
  }
  if (body.includes(WAVE)) {
    return allPlayers
      ? { problem: 'points cannot be for all players' }
      : readPoints(body, when, added);
  }
  const gain = readGain(body, when, added);
  if ('problem' in gain) return gain;
  if (allPlayers && body.includes('[consumefish1]')) {
    return { problem: '[ConsumeFish1] cannot be for all players' };
  }
  return allPlayers ? { when, allPlayers, gain } : { when, gain };
}
