/** How the community's table writes the expansion's cards. */
import { isOneOf } from '../../../../engine/lists';
import { DIVE_SITES, SIZES, TAGS, type Gain, type Icon } from '../../cards/card';
import type { AbilityReader, AddedNotation, Unreadable } from '../../import/notation';
import { FULL_REEF } from '../cards/components';

const FREE = '[freeplayfishfromhand]';
/** A run of like coral tokens: its first group is the run, and its second the colour. */
const CORAL = String.raw`(\[(blue|purple|green|any)coral\](?: \[\2coral\])*)`;
const TOO_MUCH: Unreadable = { problem: `cannot ask for more than ${FULL_REEF} coral` };

/** Reads tokens that are a run of coral between two fixed stretches of words. */
function coralBetween(
  before: string,
  tokens: readonly string[],
  after: string,
): { coral: number; colour: string } | undefined {
  const [, run, colour] = new RegExp(`^${before}${CORAL}${after}$`).exec(tokens.join(' ')) ?? [];
  return run && colour ? { coral: run.split(' ').length, colour } : undefined;
}

function freePlay(rest: readonly string[], reader: AbilityReader): Gain | Unreadable {
  const words = rest.join(' ').replace(/ ?only$/, '');
  if (words === '') return { type: 'playFree' };
  if (coralBetween('if no ', rest, " in this fish ['’] s dive site"))
    return { type: 'playFree', ifNoCoral: true };
  const only = reader.match(words);
  if (isOneOf([...SIZES, ...TAGS], only)) return { type: 'playFree', only };
  return {
    problem:
      'a free play can ask for one size, one tag, or "if no [AnyCoral] in this fish\'s dive site"',
  };
}

function twoParts(tokens: readonly string[], reader: AbilityReader): Gain | Unreadable {
  const [also, colon] = [tokens.indexOf('also'), tokens.indexOf(':')];
  const asked = coralBetween('also (?:, )?if ', tokens.slice(also, colon), ' in this dive site');
  if (!asked)
    return {
      problem: 'a second benefit must read "ICONS also, if CORAL in this dive site: ICONS"',
    };
  const [first, second] = [
    reader.icons(tokens.slice(0, also)),
    reader.icons(tokens.slice(colon + 1)),
  ];
  if ('problem' in first) return first;
  if ('problem' in second) return second;
  const { coral, colour } = asked;
  if (coral > FULL_REEF) return TOO_MUCH;
  return {
    type: 'twoParts',
    first,
    coral,
    ...(isOneOf(DIVE_SITES, colour) && { reef: colour }),
    second,
  };
}

export const NOTATION: AddedNotation = {
  code: 'sr',
  icons: /* @__PURE__ */ new Map<string, Icon>([
    ['[bluecoral]', 'blueCoral'],
    ['[purplecoral]', 'purpleCoral'],
    ['[greencoral]', 'greenCoral'],
    ['[anycoral]', 'anyCoral'],
    ['[unschoolfish]', 'scatter'],
    // It plays nothing.
    ['[fishfromhandconsume]', 'anyConsume'],
  ]),
  tokens: [FREE],
  columns: { need: 'coralCost' },

  gain(tokens, reader) {
    if (tokens[0] === FREE) return freePlay(tokens.slice(1), reader);
    if (tokens.includes('also')) return twoParts(tokens, reader);
    const asked = coralBetween(String.raw`\[fishfromhand\] \[arrowdown\] `, tokens, '');
    if (asked?.colour !== 'any') return undefined;
    return asked.coral > FULL_REEF ? TOO_MUCH : { type: 'playByReef', coral: asked.coral };
  },

  condition(tokens) {
    const every = coralBetween('', tokens, ' in all your dive sites');
    const asked = every ?? coralBetween('', tokens, '');
    if (asked?.colour !== 'any') return undefined;
    return { condition: every ? 'everyReef' : 'ownReef', atLeast: asked.coral };
  },

  fields(row) {
    if (!row.word('coralCost')) return {};
    const [, colour, coral] =
      /^(blue|purple|green|any) ?[: ] ?([1-6])$/.exec(String(row.get('coralCost')).toLowerCase()) ??
      [];
    if (colour)
      return { need: { coral: Number(coral), ...(colour !== 'any' && { reef: colour }) } };
    row.fault(
      'coralCost',
      `must be blue, purple, green or any, and 1 to ${FULL_REEF} coral, as in green:2`,
    );
    return {};
  },
};
