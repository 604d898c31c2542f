/** The expansion's effects and conditions in words, and those of the base game that it changes. */
import { isOneOf } from '../../../../engine/lists';
import { signed } from '../../../../text/parts';
import type { Phrase } from '../../../../text/phrase';
import type { Effect, Need } from '../../cards/effects';
import { addedName } from '../../text/added-words';
import type { Shape } from '../../text/clauses';
import {
  branch,
  branching,
  inner,
  pickClause,
  shaped,
  withCountRoll,
  type Clause,
} from '../../text/effects';
import { nameText, tallied, word } from '../../text/names';
import { regionText, type Voice } from '../../text/phrases';
import { say } from './messages';

/** The clauses that have commas or an "and" of their own, and those that have outcomes. */
const SHAPES: Partial<Record<Effect['type'], Shape>> = {
  castOut: 'branching',
  fireFlare: 'branching',
  raiseAllies: 'branching',
  driveOut: 'long',
  recruit: 'long',
  callAlly: 'long',
  rescueAnywhere: 'long',
  moveToward: 'long',
  deposeKeeper: 'long',
  catchWind: 'long',
  attackTwo: 'long',
  attackOnShip: 'long',
  foreseeChaos: 'long',
  discardWorth: 'long',
  seekWeapon: 'long',
  seekImprovement: 'long',
  repairAnywhere: 'long',
  freeAbility: 'long',
  goOutside: 'long',
  cast: 'long',
};

function plainText(effect: Effect, voice: Voice): Phrase | undefined {
  const { they } = voice;
  switch (effect.type) {
    case 'activateHorror':
    case 'repel':
      return say(`clause.${effect.type}`, { horror: addedName(effect.horror) });
    case 'spawnHorror':
      return say('clause.spawnHorror', {
        horror: addedName(effect.horror),
        place: regionText(effect.place, voice),
      });
    case 'spawnAlly':
    case 'spawnPassenger':
      return say(`clause.${effect.type}`, {
        count: effect.count,
        place: regionText(effect.place, voice),
      });
    case 'goOutside':
      return say('clause.goOutside', {
        humans: effect.humans ?? '',
        allies: effect.allies,
        both: effect.allies && !!effect.humans,
      });
    case 'takeTitle':
      return say('clause.takeTitle', {
        they,
        named: !!effect.title,
        title: effect.title ? nameText(effect.title) : '',
      });
    case 'attackOnShip':
      return say('clause.attackOnShip', { bonus: signed(effect.bonus) });
    case 'drawSkills':
      return say('clause.drawSkills', { cards: tallied(effect.skills) });
    case 'draw':
      return effect.from === 'plain' ? say('clause.draw', effect) : undefined;
    case 'defeatPassenger':
      return effect.place === 'anywhere' ? say('clause.defeatPassenger') : undefined;
    default:
      // The message named after the effect, with the effect's fields as its parameters.
      return isSimple(effect) ? say.byType('clause', { they, ...effect }) : undefined;
  }
}

const SIMPLE = [
  'horrorIcon',
  'defeatMonster',
  'castOut',
  'driveOut',
  'sweepBack',
  'gatherDeepOnes',
  'moveDeepOne',
  'banishNow',
  'showAllies',
  'recruit',
  'freeUses',
  'burnAllies',
  'defeatTopAllies',
  'dismissAlly',
  'removeAlly',
  'callAlly',
  'raiseAllies',
  'passengersOverboard',
  'recallPassenger',
  'movePassenger',
  'rescueAnywhere',
  'goInside',
  'moveToward',
  'gatherInGalley',
  'moveHuman',
  'freePrisoner',
  'emptyBrig',
  'deposeKeeper',
  'freeAbility',
  'repairAnywhere',
  'catchWind',
  'providence',
  'attackTwo',
  'fireFlare',
  'orderAttack',
  'drawFromOne',
  'favour',
  'stackTreachery',
  'foreseeChaos',
  'discardWorth',
  'takeFromEach',
  'giveToEach',
  'stealCards',
  'takeFromCheck',
  'loseRandomItem',
  'stowItem',
  'seekWeapon',
  'seekImprovement',
  'cast',
] as const;

const isSimple = (effect: Effect): effect is Extract<Effect, { type: (typeof SIMPLE)[number] }> =>
  isOneOf(SIMPLE, effect.type);

export function abyssClause(effect: Effect, voice: Voice): Clause | undefined {
  switch (effect.type) {
    case 'confrontHorror':
      return branching(
        say('clause.confrontHorror', { least: effect.upTo + 1, ...branch(effect.low, voice) }),
      );
    case 'defeatMonsters':
      return withCountRoll(shaped(say('clause.defeatMonsters', effect)), effect.countRoll, voice);
    case 'conjureBoons':
      return withCountRoll(shaped(say('clause.conjureBoons')), effect.countRoll, voice);
    case 'pickOpenSpace':
      return branching(
        say('clause.pickOpenSpace', {
          ...voice,
          within: effect.within,
          effects: inner(effect.effects, voice).text,
        }),
      );
    case 'pickHumanHere':
      return pickClause(say('whom.here', voice), effect.effects, voice);
    case 'pickByHand':
      return pickClause(say(`whom.${effect.holding}`), effect.effects, voice);
    default: {
      const text = plainText(effect, voice);
      return text && shaped(text, SHAPES[effect.type] ?? 'short');
    }
  }
}

export function abyssNeed(need: Need, { they }: Voice): Phrase | undefined {
  switch (need.type) {
    case 'trackAtStart':
      return say('need.trackAtStart', { track: word(need.track) });
    case 'inOpenSpace':
    case 'onDeck':
    case 'humanInBrig':
    case 'horrorOnBoard':
    case 'distanceBelow':
      return say.byType('need', { they, ...need });
    default:
      return undefined;
  }
}
