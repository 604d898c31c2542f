/** Every table option of both games, as a form shows it. The rules alone say which values will do. */
import { describe, GOAL_FACES } from 'bgio-fathom/finspan';
import { CHARACTER_IDS, displayName, RESOURCES, type CharacterId } from 'bgio-fathom/unfathomable';
import get from 'lodash/get.js';
import set from 'lodash/set.js';
import { word } from '../../games/unfathomable/text/names';
import type { GameName } from '../../tables/api';
import { capital, type Text } from '../../text/phrase';
import { EXPANSIONS, VOYAGE_EXPANSIONS } from '../games';
import { say } from '../messages';

/** What has been typed or chosen, by each field's path. */
export type Values = Readonly<Record<string, string>>;

interface Choice {
  value: string | number | boolean | null | undefined;
  label: Text;
}

export interface Field {
  /** Where it goes in the table options, such as `dials.fuel`. */
  path: string;
  label: Text;
  /** The first is the default. A field without any takes a number, and is a house rule. */
  choices?: Choice[];
  /** For a number: what holds while it is left empty. */
  byTheRules?: Text;
}

export interface Seating {
  names: readonly Text[];
  online: boolean;
}

const choice = (value: Choice['value'], label: Text): Choice => ({ value, label });

function goalField(week: number, expansions: typeof EXPANSIONS): Field {
  const faces = [...GOAL_FACES, ...expansions.flatMap((each) => each.goalFaces)].filter(
    (face) => face.week === week,
  );
  const choices = faces.map((face) =>
    choice(
      face.id,
      capital(({ locale }) => describe(face, { expansions, locale })),
    ),
  );
  const label = say('field.goal', { week });
  return {
    path: `goals.${week - 1}`,
    label,
    choices: [choice(null, say('field.goal.random')), ...choices],
  };
}

const SOLO_FIELDS: Field[] = [
  {
    path: 'solo',
    label: say('field.solo'),
    choices: [2, 1, 3, 4, 5].map((level) => choice(level, say('field.solo.level', { level }))),
  },
  {
    path: 'ravel',
    label: say('field.ravel'),
    choices: [
      choice(undefined, say('field.ravel.off')),
      ...[2, 3, 4].map((n) => choice(n, say('field.ravel.strength', { strength: n }))),
    ],
  },
];

const REEF_FIELD: Field = {
  path: 'reefHidesTwilight',
  label: say('field.reef'),
  choices: [choice(undefined, say('field.reef.beside')), choice(true, say('field.reef.covered'))],
};

function finspanFields({ names }: Seating, values: Values): Field[] {
  const expansions = EXPANSIONS.filter(({ name }) => name === values['expansions.0']);
  return [
    {
      path: 'expansions.0',
      label: say('field.expansion'),
      choices: [
        choice(undefined, say('field.none')),
        ...EXPANSIONS.map(({ name, words }) => choice(name, words.title)),
      ],
    },
    ...(expansions.length > 0 ? [REEF_FIELD] : []),
    ...(names.length === 1 ? SOLO_FIELDS : []),
    {
      path: 'side',
      label: say('field.side'),
      choices: [choice('A', say('field.side.fixed')), choice('B', say('field.side.tiles'))],
    },
    ...(values.side === 'B' ? [1, 2, 3].map((week) => goalField(week, expansions)) : []),
    {
      path: 'confirmTurns',
      label: say('field.turnEnd'),
      choices: [
        choice(true, say('field.turnEnd.waits')),
        choice(undefined, say('field.turnEnd.atOnce')),
      ],
    },
    { path: 'startersDealt', label: say('field.startersDealt'), byTheRules: '2' },
    { path: 'cardsDealt', label: say('field.cardsDealt'), byTheRules: '3' },
    { path: 'divers', label: say('field.divers'), byTheRules: '6' },
  ];
}

/** Naming the first seat's character names them all. Each list starts at another, so they differ. */
function characterFields({ names }: Seating, values: Values, ids: readonly CharacterId[]): Field[] {
  const first = ids.findIndex((id) => id === values['characters.0']);
  const from = (start: number): Choice[] =>
    [...ids.slice(start), ...ids.slice(0, start)].map((id) =>
      choice(id, (reader) => displayName(id, reader)),
    );
  return names.slice(0, first < 0 ? 1 : undefined).map((name, seat) => ({
    path: `characters.${seat}`,
    label: first < 0 ? say('field.characters') : say('field.character', { name }),
    choices:
      seat === 0
        ? [choice(undefined, say('field.characters.inTurn')), ...from(0)]
        : from((first + seat) % ids.length),
  }));
}

const PRELUDES_FIELD: Field = {
  path: 'preludes',
  label: say('field.preludes'),
  choices: [choice(undefined, say('field.none')), choice(true, say('field.preludes.three'))],
};

const SETUP_FIELD: Field = {
  path: 'setup',
  label: say('field.setup'),
  choices: [
    choice('standard', say('field.setup.standard')),
    choice('learning', say('field.setup.learning')),
  ],
};

function unfathomableFields(seating: Seating, values: Values): Field[] {
  const reactions = [
    choice('discreet', say('field.reactions.discreet')),
    choice('fast', say('field.reactions.fast')),
  ];
  const expansions = VOYAGE_EXPANSIONS.filter(({ name }) => name === values['expansions.0']);
  const added = expansions.flatMap(({ characters }) => characters.map(({ id }) => id));
  return [
    {
      path: 'expansions.0',
      label: say('field.expansion'),
      choices: [
        choice(undefined, say('field.none')),
        ...VOYAGE_EXPANSIONS.map(({ name, words }) => choice(name, words.title)),
      ],
    },
    // The learning game is not played with an expansion.
    expansions.length > 0 ? PRELUDES_FIELD : SETUP_FIELD,
    {
      path: 'difficulty',
      label: say('field.difficulty'),
      choices: [
        choice('normal', say('field.difficulty.normal')),
        choice('easier', say('field.difficulty.easier')),
        choice('harder', say('field.difficulty.harder')),
      ],
    },
    {
      path: 'noCultist',
      label: say('field.cultist'),
      choices: [
        choice(undefined, say('field.cultist.usual')),
        choice(true, say('field.cultist.none')),
      ],
    },
    ...characterFields(seating, values, [...CHARACTER_IDS, ...added]),
    // On one screen, a prompt that can only be passed means handing the device round for nothing.
    {
      path: 'reactions',
      label: say('field.reactions'),
      choices: seating.online ? reactions : reactions.slice().reverse(),
    },
    ...RESOURCES.map((dial) => ({
      path: `dials.${dial}`,
      label: say('field.dial', { dial: word(dial) }),
      byTheRules: say('field.asSetUp'),
    })),
    { path: 'handLimit', label: say('field.handLimit'), byTheRules: '10' },
    { path: 'startingCards', label: say('field.startingCards'), byTheRules: say('field.asSetUp') },
  ];
}

/** For a designer, who wants to meet a new card in this very match. */
export function forceField(own: readonly { id: string; name: string }[]): Field {
  const cards = own.map(({ id, name }) => choice(id, name));
  return {
    path: 'force.0',
    label: say('field.force'),
    choices: [choice(undefined, say('field.none')), ...cards],
  };
}

export const FIELDS: Record<GameName, (seating: Seating, values: Values) => Field[]> = {
  finspan: finspanFields,
  unfathomable: unfathomableFields,
};

export function chosen({ path, choices = [] }: Field, values: Values): Choice | undefined {
  return choices.find(({ value }) => String(value) === values[path]) ?? choices[0];
}

function valueOf(field: Field, values: Values): Choice['value'] {
  if (field.choices) return chosen(field, values)?.value;
  const typed = values[field.path]?.trim();
  if (!typed) return undefined;
  // Anything else goes to the rules as text, and they say what is wrong with it.
  return /^-?\d+$/.test(typed) ? Number(typed) : typed;
}

export function optionsOf(fields: readonly Field[], values: Values): object {
  const options = {};
  for (const field of fields) {
    const value = valueOf(field, values);
    if (value !== undefined) set(options, field.path, value);
  }
  return options;
}

/** The options of an online table, in the words in which its host chose them. */
export function chosenIn(game: GameName, names: readonly Text[], options: object): Text[] {
  const valuesFor = (fields: readonly Field[]): Values =>
    Object.fromEntries(fields.map(({ path }) => [path, String(get(options, path))]));
  // Some fields show only once another is set.
  const seating = { names, online: true };
  const fields = FIELDS[game](seating, valuesFor(FIELDS[game](seating, {})));
  return fields.flatMap((field) => {
    const value: unknown = get(options, field.path);
    const picked = field.choices?.find((each) => each.value === value);
    if (value === undefined || value === null) return [];
    return say('room.option', { field: field.label, value: picked?.label ?? String(value) });
  });
}
