/** The words of prompts, options and refusals. */
import { counted } from '../../../engine/english';
import type { Area, Gain } from '../cards/card';
import type { BenefitSource, FinspanPromptFields } from '../types/moves';
import type { PlayProblem, SpaceProblem } from '../types/view';
import { AREA_TEXT, gainText } from './kinds';
import { addedText, amountText, spaceText, type Sent, type Wording } from './wording';

function sourceText(source: BenefitSource, words: Wording): string {
  switch (source.type) {
    case 'bonus':
      return `The ${source.site} ${source.stop} bonus`;
    case 'fish':
      return `${words.player(source.seat)}'s ${words.fish(source.card)}`;
    case 'nautoma':
      return `The Nautoma's ${words.fish(source.card)}`;
  }
}

export function offerText(source: BenefitSource, gain: Gain, words: Wording): string {
  return `${sourceText(source, words)}: you may ${gainText(gain, words.added)}.`;
}

export function promptText(fields: FinspanPromptFields, words: Wording): string {
  const offer = (source: BenefitSource, gain: Gain): string => offerText(source, gain, words);
  switch (fields.kind) {
    case 'turn':
      return `Week ${fields.week}, ${counted(fields.diversLeft, 'diver')} left: play a fish or dive.`;
    case 'pay':
      return `Pay ${amountText(fields.count, fields.cost)} for ${words.fish(fields.card)}.`;
    case 'benefit':
      return offer(fields.source, { type: 'icons', icons: fields.icons });
    case 'draw': {
      const instead = fields.icons.includes('recover')
        ? ' With no discards, you draw instead.'
        : '';
      return offer(fields.source, { type: 'icons', icons: fields.icons }) + instead;
    }
    case 'eggOnEach':
      return offer(fields.source, { type: 'eggOnEach', match: fields.match });
    case 'playAnother':
      return offer(fields.source, { type: 'playFish', area: fields.area });
    case 'endTurn':
      return 'Your turn is played.';
    case 'gameEnd':
      return 'Use your game-end abilities, in any order, or skip those that are left.';
    default:
      return addedText(fields, words, (added) => added.prompt(fields, words));
  }
}

export function optionText(option: Sent, words: Wording): string {
  const { move, args } = option;
  const { fish } = words;
  switch (move) {
    case 'playFish':
      return `Play ${fish(args.card)} at ${spaceText(args.space)}`;
    case 'dive':
      return `Dive ${args.site}`;
    case 'payCards':
      return `Discard ${amountText(args.cards.length, 'cards')}`;
    case 'payEggs':
      return `Pay ${amountText(args.spaces.length, 'eggs')}`;
    case 'payYoung':
      return `Pay ${amountText(args.spaces.length, 'young')}`;
    case 'paySchools':
      return `Pay ${amountText(args.spaces.length, 'schools')}`;
    case 'draw':
      return 'Draw a card';
    case 'recover':
      return `Recover ${fish(args.card)}`;
    case 'layEgg':
      return `Lay an egg at ${spaceText(args.space)}`;
    case 'layEggs':
      return 'Lay an egg on each';
    case 'hatch':
      return `Hatch the egg at ${spaceText(args.space)}`;
    case 'addYoung':
      return `Put a young at ${spaceText(args.space)}`;
    case 'moveYoung':
      return `Move young ${spaceText(args.from)} to ${spaceText(args.to)}`;
    case 'moveSchool':
      return `Move school ${spaceText(args.from)} to ${spaceText(args.to)}`;
    case 'consume':
      return `Consume ${fish(args.card)}`;
    case 'useAbility':
      return `Use ${fish(args.card)}`;
    case 'endTurn':
      return 'End turn';
    case 'skip':
      return 'Skip';
    default:
      return addedText(option, words, (added) => added.option(option, words));
  }
}

const within = (area: Area | null): string => (area === null ? '' : ` in ${AREA_TEXT[area]}`);

export function problemText(problem: PlayProblem | SpaceProblem, words: Wording): string {
  const name = words.fish(problem.card);
  switch (problem.code) {
    case 'cannotPay': {
      const { cost, needs, has } = problem;
      const other = cost === 'cards' && has > 0 ? ' besides it' : '';
      return `${name} costs ${amountText(needs, cost)}; you have ${has || 'none'}${other}.`;
    }
    case 'nothingToConsume':
      return `${name} must go on a shorter fish, and none is where it can live${within(problem.area)}.`;
    case 'noSpace':
      return `Every space where ${name} can live${within(problem.area)} holds a fish at least as long.`;
    case 'outsideArea':
      return `${name} cannot live${within(problem.area)}.`;
    case 'wrongHabitat':
      return `${name} cannot live at ${spaceText(problem.space)}: see its zones and its band.`;
    case 'wrongArea':
      return `This fish must be played${within(problem.area)}.`;
    case 'mustConsume':
      return `${name} must go on a shorter fish, and ${spaceText(problem.space)} has no fish.`;
    case 'notShorter':
      return `${words.fish(problem.fish)} at ${spaceText(problem.space)} is not shorter than ${name}.`;
    default:
      return addedText(problem, words, (added) => added.problem(problem, words));
  }
}
