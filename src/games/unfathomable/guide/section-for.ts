/** Which section of the guide explains each prompt. A kind that lacks one does not compile. */
import type { Source } from '../types/in-progress';
import type { UnfathomablePrompt } from '../types/view';

/** A question that a card asks is explained with that kind of card. */
const BY_SOURCE = 'source';

const BY_KIND = {
  start: 'goal',
  character: 'start',
  improvement: 'items',
  action: 'actions',
  contribute: 'checks',
  react: 'reactions',
  crisis: 'mythos',
  track: 'tracks',
  activate: 'monsters',
  rouse: 'monsters',
  victim: 'monsters',
  monarch: 'monsters',
  target: 'fighting',
  weapon: 'fighting',
  offer: 'actions',
  answerOffer: 'actions',
  giveLoyalty: 'traitor',
  draw: BY_SOURCE,
  discard: BY_SOURCE,
  may: BY_SOURCE,
  option: BY_SOURCE,
  space: BY_SOURCE,
  seat: BY_SOURCE,
  item: BY_SOURCE,
  number: BY_SOURCE,
  moveFigure: BY_SOURCE,
  again: BY_SOURCE,
  takeCard: BY_SOURCE,
  arrange: BY_SOURCE,
  // An expansion's own part of the guide is asked first.
  ally: BY_SOURCE,
  horror: 'monsters',
  prey: 'monsters',
  pieces: BY_SOURCE,
  cards: BY_SOURCE,
} satisfies Record<UnfathomablePrompt['kind'], string>;

const BY_CARD = {
  mythos: 'mythos',
  item: 'items',
  ability: 'items',
  feat: 'items',
  spell: 'titles',
  title: 'titles',
  waypoint: 'tracks',
  skillCard: 'skills',
  revealEffect: 'traitor',
  space: 'rooms',
  ally: 'items',
  horror: 'monsters',
  prelude: 'start',
} satisfies Record<Exclude<Source['type'], 'rule'>, string>;

const BY_RULE = {
  setup: 'start',
  receiveSkills: 'turn',
  handLimit: 'turn',
  action: 'actions',
  reveal: 'traitor',
  arrive: 'tracks',
  banishment: 'tracks',
} satisfies Record<Extract<Source, { type: 'rule' }>['id'], string>;

export function sectionFor(prompt: UnfathomablePrompt): string {
  if (prompt.kind === 'action' && prompt.jailed) return 'brig';
  if (prompt.kind === 'draw' && prompt.sick) return 'brig';
  if (prompt.kind === 'giveLoyalty' && prompt.reason === 'awakening') return 'awakening';
  const section = BY_KIND[prompt.kind];
  if (section !== BY_SOURCE || !('source' in prompt)) return section;
  const { source } = prompt;
  return source.type === 'rule' ? BY_RULE[source.id] : BY_CARD[source.type];
}
