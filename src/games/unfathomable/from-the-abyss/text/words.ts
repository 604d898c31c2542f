/** All that the expansion says, with what is written on its cards. */
import { isOneOf, must } from '../../../../engine/lists';
import { inRow } from '../../../../text/phrase';
import { isWater } from '../../cards/board';
import type { MythosCard, SkillCard } from '../../cards/cards';
import type { Effect } from '../../cards/effects';
import { SPACE_ACTIONS } from '../../cards/space-actions';
import type { AddedWords } from '../../text/added-words';
import type { Context } from '../../text/card-names';
import { effectsText } from '../../text/effects';
import {
  abilityParts,
  part,
  type CardRecord,
  type CardRef,
  type Face,
  type Part,
} from '../../text/faces';
import { ALLIES } from '../cards/allies';
import { isHorror, OMINOUS_VISIONS, PRELUDES } from '../cards/components';
import type { HorrorCard } from '../types/pieces';
import { abyssClause, abyssNeed } from './effects';
import { abyssEvent, abyssRoll } from './events';
import { say } from './messages';
import { abyssOption, abyssPrompt, abyssReaction } from './prompts';

const POWERS = [
  'lastSwing',
  'cursed',
  'nudge',
  'notebook',
  'twoImprovements',
  'rumors',
  'whispers',
  'propriety',
  'blessing',
  'temporalBarrier',
  'temporalDiscovery',
  'uncannyLuck',
  'gatherEvidence',
  'revelationFeat',
  'freeAllies',
  'lostSouls',
  'seasoned',
  'feast',
  'eldritchInfluence',
  'beckAndCall',
  'alarm',
  'instinct',
] as const;

function mythosFace({ personal, horror }: MythosCard, face: Face, context: Context): Face {
  if (personal)
    return { name: face.name, caption: '', parts: [part('effect', '', say('face.personal'))] };
  if (!horror) return face;
  const last = effectsText([{ type: 'horrorIcon' }], context);
  return {
    ...face,
    parts: face.parts.map((each) =>
      each.role === 'icons' ? { ...each, text: inRow([each.text, last]) } : each,
    ),
  };
}

function skillParts({ wild, turns, afterCheck }: SkillCard, context: Context): Part[] {
  if (turns) return [part('power', say('face.inCheck'), say('face.turns', { type: turns }))];
  if (afterCheck) return [part('power', say('face.afterCheck'), effectsText(afterCheck, context))];
  return wild ? [part('power', '', say('face.wild'))] : [];
}

function horrorParts(id: HorrorCard, context: Context): Part[] {
  if (!isHorror(id))
    return [
      part('effect', '', inRow([effectsText(OMINOUS_VISIONS, context), say('face.nextHorror')])),
    ];
  return [
    part('effect', say('face.activation'), say(`face.${id}`)),
    part('power', '', say('face.repelling')),
  ];
}

function spaceParts(id: string, { parts }: Face, context: Context): Part[] {
  if (isWater(id)) return [...parts, part('effect', '', say('face.water'))];
  if (id !== 'captains-cabin') return parts;
  // A70.
  const effects = SPACE_ACTIONS[id].effects.map((effect): Effect =>
    effect.type === 'pickCharacter' ? { ...effect, among: 'freeOtherHumans' } : effect,
  );
  return abilityParts({ action: { effects, oncePerTurn: true } }, context);
}

function faceOf(card: CardRef | CardRecord, face: Face, context: Context): Face {
  if ('crisis' in card) return mythosFace(card, face, context);
  if ('value' in card) return { ...face, parts: [...face.parts, ...skillParts(card, context)] };
  if ('name' in card) return face;
  switch (card.type) {
    case 'ally': {
      const { cost, effects } = ALLIES[card.id];
      const parts = [
        part('action', say('face.useAlly'), effectsText(effects, context)),
        part('power', '', say('face.allyRules')),
      ];
      return { ...face, caption: say('face.ally', { cost }), parts };
    }
    case 'horror':
      return { ...face, caption: say('face.horror'), parts: horrorParts(card.id, context) };
    case 'prelude': {
      const { kind } = must(
        PRELUDES.find(({ id }) => id === card.id),
        'a prelude',
      );
      return {
        ...face,
        caption: say('face.prelude', { kind }),
        parts: [part('effect', '', say(`prelude.${card.id}`))],
      };
    }
    case 'damage':
      return card.id === 'structural-minor' || card.id === 'false-alarm'
        ? { ...face, parts: [part('effect', '', say(`face.${card.id}`))] }
        : face;
    case 'space':
      return { ...face, parts: spaceParts(card.id, face, context) };
    default:
      return face;
  }
}

export const ABYSS_WORDS: AddedWords = {
  title: say('title'),
  event: abyssEvent,
  prompt: abyssPrompt,
  option: abyssOption,
  reaction: abyssReaction,
  roll: abyssRoll,
  effect: abyssClause,
  need: abyssNeed,
  power: (power) => (isOneOf(POWERS, power) ? say(`power.${power}`) : undefined),
  heading: ({ free }) => free && say('face.free', { either: free === 'atEitherEnd' }),
  face: faceOf,
};
