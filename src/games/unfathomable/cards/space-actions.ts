import type { Room } from './board';
import type { Action } from './cards';
import type { Resource, Skill, Track } from './components';

/** The spaces that have an action (U15). */
export type ActionSpace = Room | 'brig';

/** The Chapel has two ways to use its one action. */
export type SpaceActionId = ActionSpace | 'chapel-retreat';

function drive(track: Track, skill: Skill, resource: Resource): Action {
  return {
    needs: [{ type: 'holdsSkill', skill }],
    effects: [
      { type: 'roll', adding: skill, upTo: 6, low: [{ type: 'lose', resource, amount: 1 }] },
      { type: 'advance', track, steps: 1 },
    ],
  };
}

/** U16-U22: the action of each room. */
export const SPACE_ACTIONS: Readonly<Record<SpaceActionId, Action>> = {
  bridge: {
    effects: [
      {
        type: 'payRisk',
        count: 1,
        effects: [
          {
            type: 'choose',
            options: [
              [{ type: 'scout', deck: 'mythos', count: 2 }],
              [{ type: 'scout', deck: 'waypoints', count: 2 }],
            ],
          },
        ],
      },
    ],
  },
  chapel: drive('ritual', 'lore', 'sanity'),
  'chapel-retreat': { effects: [{ type: 'retreat', track: 'ritual', steps: 1 }] },
  'captains-cabin': {
    effects: [
      {
        type: 'pickCharacter',
        among: 'freeOthers',
        effects: [
          {
            type: 'skillCheck',
            target: 8,
            supporting: ['influence', 'observation'],
            pass: [{ type: 'jail' }],
            fail: [],
          },
        ],
      },
    ],
  },
  'cargo-hold': { effects: [{ type: 'pickItem', count: 2, rest: 'bottom' }] },
  galley: { effects: [{ type: 'feast' }] },
  'boiler-room': drive('travel', 'strength', 'fuel'),
  brig: {
    effects: [
      {
        type: 'skillCheck',
        target: 8,
        supporting: ['lore', 'strength'],
        pass: [{ type: 'moveFreely', among: 'open', fromBrig: true }],
        fail: [],
      },
    ],
  },
};
