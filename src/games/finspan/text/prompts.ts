/** The words of prompts, options and refusals. */
import { player } from '../../../text/names';
import { inRow, type Phrase, type Text } from '../../../text/phrase';
import type { Gain } from '../cards/card';
import type { BenefitSource, CostKind, FinspanPromptFields } from '../types/moves';
import type { PlayProblem, SpaceProblem } from '../types/view';
import { areaText, gainText } from './kinds';
import { say } from './messages';
import { addedText, amountText, siteText, spaceText, type Sent, type Wording } from './wording';

export function offerText(source: BenefitSource, offered: Gain, words: Wording): Phrase {
  const gain = gainText(offered, words.added);
  if (source.type === 'bonus') {
    const stop = say(`zone.${source.stop}`);
    return say('prompt.bonus', { site: siteText(source.site), stop, gain });
  }
  const fish = words.fish(source.card);
  return source.type === 'fish'
    ? say('prompt.fish', { player: player(source.seat), fish, gain })
    : say('prompt.nautoma', { fish, gain });
}

export function promptText(fields: FinspanPromptFields, words: Wording): Text {
  switch (fields.kind) {
    case 'turn':
      return say('prompt.turn', fields);
    case 'pay': {
      const amount = amountText(fields.count, fields.cost);
      return say('prompt.pay', { amount, fish: words.fish(fields.card) });
    }
    case 'benefit':
    case 'draw': {
      const { kind, source, icons } = fields;
      const offer = offerText(source, { type: 'icons', icons }, words);
      const instead = kind === 'draw' && icons.includes('recover');
      return instead ? inRow([offer, say('prompt.drawInstead')]) : offer;
    }
    case 'eggOnEach':
      return offerText(fields.source, { type: 'eggOnEach', match: fields.match }, words);
    case 'playAnother':
      return offerText(fields.source, { type: 'playFish', area: fields.area }, words);
    case 'endTurn':
    case 'gameEnd':
      return say(`prompt.${fields.kind}`);
    default:
      return addedText(fields, words, (added) => added.prompt(fields, words));
  }
}

const pay = (count: number, kind: CostKind): Phrase =>
  say(kind === 'cards' ? 'option.discard' : 'option.pay', { amount: amountText(count, kind) });

export function optionText(option: Sent, words: Wording): Text {
  const { move, args } = option;
  switch (move) {
    case 'playFish':
      return say('option.playFish', { fish: words.fish(args.card), space: spaceText(args.space) });
    case 'dive':
      return say('option.dive', { site: siteText(args.site) });
    case 'payCards':
      return pay(args.cards.length, 'cards');
    case 'payEggs':
      return pay(args.spaces.length, 'eggs');
    case 'payYoung':
      return pay(args.spaces.length, 'young');
    case 'paySchools':
      return pay(args.spaces.length, 'schools');
    case 'recover':
    case 'consume':
    case 'useAbility':
      return say(`option.${move}`, { fish: words.fish(args.card) });
    case 'layEgg':
    case 'hatch':
    case 'addYoung':
      return say(`option.${move}`, { space: spaceText(args.space) });
    case 'moveYoung':
    case 'moveSchool':
      return say(`option.${move}`, { from: spaceText(args.from), to: spaceText(args.to) });
    case 'draw':
    case 'layEggs':
    case 'endTurn':
    case 'skip':
      return say(`option.${move}`);
    default:
      return addedText(option, words, (added) => added.option(option, words));
  }
}

export function problemText(problem: PlayProblem | SpaceProblem, words: Wording): Text {
  const fish = words.fish(problem.card);
  switch (problem.code) {
    case 'cannotPay': {
      const { cost, needs, has } = problem;
      const amount = amountText(needs, cost);
      return say('problem.cannotPay', { fish, amount, has, cards: cost === 'cards' });
    }
    case 'nothingToConsume':
    case 'noSpace':
    case 'outsideArea':
    case 'wrongArea': {
      const area = problem.area ? areaText(problem.area) : '';
      return say(`problem.${problem.code}`, { fish, area, confined: area !== '' });
    }
    case 'wrongHabitat':
    case 'mustConsume':
      return say(`problem.${problem.code}`, { fish, space: spaceText(problem.space) });
    case 'notShorter': {
      const other = words.fish(problem.fish);
      return say('problem.notShorter', { fish, other, space: spaceText(problem.space) });
    }
    default:
      return addedText(problem, words, (added) => added.problem(problem, words));
  }
}
