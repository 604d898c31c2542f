import type { SkillCard } from './cards';
import { openTable, type SkillCardId, type SkillType } from './components';
import type { Effect } from './effects';

type Face = Pick<SkillCard, 'name' | 'action' | 'wholeStep' | 'reaction'>;

const action = (name: string, effect: Effect): Face => ({ name, action: { effects: [effect] } });

const coordinatedEffort = action('Coordinated Effort', {
  type: 'pickCharacter',
  among: 'others',
  effects: [{ type: 'actNow' }],
});
const nothingToHide: Face = { name: 'Nothing to Hide', reaction: 'nothingToHide' };
const inspiringSpeech = action('Inspiring Speech', {
  type: 'roll',
  upTo: 2,
  low: [{ type: 'lose', resource: 'sanity', amount: 1 }],
  high: [{ type: 'gain', resource: 'sanity', amount: 1 }],
});

const shrivelling = action('Shrivelling', { type: 'shrivel' });
const lesserBanishment = action('Lesser Banishment', {
  type: 'pickSpace',
  among: 'withDeepOnes',
  effects: [{ type: 'pushAll', from: 'there' }],
});
const forcedLearning: Face = { name: 'Forced Learning', reaction: 'forcedLearning' };

const watchAndLearn = action('Watch and Learn', { type: 'draw', count: 2, from: 'plain' });
const keenInsight: Face = { name: 'Keen Insight', reaction: 'keenInsight' };
const preparation: Face = { name: 'Preparation', reaction: 'preparation' };

const combatTraining: Face = { name: 'Combat Training', reaction: 'combatTraining' };
const rampage = action('Rampage', { type: 'rampage' });
const shrugItOff: Face = { name: 'Shrug It Off', reaction: 'shrugItOff' };

const persistence = action('Persistence', { type: 'exchange' });
const determination: Face = { name: 'Determination', reaction: 'determination' };
const trueGrit: Face = {
  name: 'True Grit',
  action: { effects: [{ type: 'extraActions', count: 2 }], oncePerTurn: true },
};

const reinforcements: Face = {
  name: 'Reinforcements',
  action: {
    effects: [
      { type: 'spawn', count: 1, place: 'deep' },
      {
        type: 'if',
        condition: { type: 'deepOnesInDeep', atLeast: 4 },
        yes: [{ type: 'pickSpace', among: 'water', effects: [{ type: 'surface', to: 'there' }] }],
      },
    ],
  },
};
const callToAction = action('Call to Action', { type: 'rouse', orAnyOne: true });
const sirenSong = action('Siren Song', { type: 'risk', count: 1 });
const ransack: Face = {
  name: 'Ransack',
  wholeStep: true,
  action: {
    needs: [{ type: 'youAreIn', spaces: ['chapel', 'galley', 'boiler-room'] }],
    effects: [
      {
        type: 'if',
        condition: { type: 'youAreIn', spaces: ['chapel'] },
        yes: [{ type: 'lose', resource: 'sanity', amount: 1 }],
      },
      {
        type: 'if',
        condition: { type: 'youAreIn', spaces: ['galley'] },
        yes: [{ type: 'lose', resource: 'food', amount: 1 }],
      },
      {
        type: 'if',
        condition: { type: 'youAreIn', spaces: ['boiler-room'] },
        yes: [{ type: 'lose', resource: 'fuel', amount: 1 }],
      },
    ],
  },
};
const hydra: Effect = { type: 'activate', icon: 'hydra' };
const dagon: Effect = { type: 'activate', icon: 'dagon' };
const performRites: Face = {
  ...action('Perform Rites', {
    type: 'choose',
    options: [
      [hydra, dagon],
      [dagon, hydra],
    ],
  }),
  wholeStep: true,
};

const COPIES = { 1: 7, 2: 5, 3: 4, 4: 3, 5: 2 } as const;

function card(id: SkillCardId, type: SkillType, value: keyof typeof COPIES, face: Face): SkillCard {
  return { id, type, value, copies: COPIES[value], ...face };
}

/** Every skill card, by id. Those of an expansion that is loaded can be looked up too. */
export const SKILL_CARDS = /* @__PURE__ */ openTable<SkillCardId, SkillCard>({
  I1: card('I1', 'influence', 1, coordinatedEffort),
  I2: card('I2', 'influence', 2, coordinatedEffort),
  I3: card('I3', 'influence', 3, nothingToHide),
  I4: card('I4', 'influence', 4, nothingToHide),
  I5: card('I5', 'influence', 5, inspiringSpeech),
  L1: card('L1', 'lore', 1, shrivelling),
  L2: card('L2', 'lore', 2, shrivelling),
  L3: card('L3', 'lore', 3, lesserBanishment),
  L4: card('L4', 'lore', 4, lesserBanishment),
  L5: card('L5', 'lore', 5, forcedLearning),
  O1: card('O1', 'observation', 1, watchAndLearn),
  O2: card('O2', 'observation', 2, watchAndLearn),
  O3: card('O3', 'observation', 3, keenInsight),
  O4: card('O4', 'observation', 4, keenInsight),
  O5: card('O5', 'observation', 5, preparation),
  S1: card('S1', 'strength', 1, combatTraining),
  S2: card('S2', 'strength', 2, combatTraining),
  S3: card('S3', 'strength', 3, rampage),
  S4: card('S4', 'strength', 4, rampage),
  S5: card('S5', 'strength', 5, shrugItOff),
  W1: card('W1', 'will', 1, persistence),
  W2: card('W2', 'will', 2, persistence),
  W3: card('W3', 'will', 3, determination),
  W4: card('W4', 'will', 4, determination),
  W5: card('W5', 'will', 5, trueGrit),
  T1: card('T1', 'treachery', 1, reinforcements),
  T2: card('T2', 'treachery', 2, callToAction),
  T3: card('T3', 'treachery', 3, sirenSong),
  T4: card('T4', 'treachery', 4, ransack),
  T5: card('T5', 'treachery', 5, performRites),
});

/** The 21 cards of a skill deck, and those of `more` that join it. */
export function skillDeck(type: SkillType, more: readonly SkillCard[] = []): SkillCardId[] {
  return [...Object.values(SKILL_CARDS), ...more]
    .filter((each) => each.type === type)
    .flatMap((each) => Array.from({ length: each.copies }, () => each.id));
}
