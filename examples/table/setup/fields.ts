/** Every table option of both games, as a form shows it. The rules alone say which values will do. */
import { describe, GOAL_FACES } from 'bgio-fathom/finspan';
import { CHARACTER_IDS, displayName, RESOURCES } from 'bgio-fathom/unfathomable';
import set from 'lodash/set.js';
import type { GameName } from '../../server/api';
import { EXPANSIONS } from '../games';

/** What has been typed or chosen, by each field's path. */
export type Values = Readonly<Record<string, string>>;

interface Choice {
  value: string | number | boolean | null | undefined;
  label: string;
}

export interface Field {
  /** Where it goes in the table options, such as `dials.fuel`. */
  path: string;
  label: string;
  /** The first is the default. A field without any takes a number, and is a house rule. */
  choices?: Choice[];
  /** For a number: what holds while it is left empty. */
  byTheRules?: string;
}

export interface Seating {
  names: readonly string[];
  online: boolean;
}

const choice = (value: Choice['value'], label: string): Choice => ({ value, label });
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function goalField(week: number, expansions: typeof EXPANSIONS): Field {
  const faces = [...GOAL_FACES, ...expansions.flatMap((each) => each.goalFaces)].filter(
    (face) => face.week === week,
  );
  const choices = faces.map((face) => choice(face.id, capitalised(describe(face, { expansions }))));
  const label = `Goal of week ${week}`;
  return { path: `goals.${week - 1}`, label, choices: [choice(null, 'At random'), ...choices] };
}

const SOLO_FIELDS: Field[] = [
  {
    path: 'solo',
    label: 'The Nautoma’s level',
    choices: [
      choice(2, '2: the usual'),
      choice(1, '1: the easiest'),
      choice(3, '3'),
      choice(4, '4'),
      choice(5, '5: the hardest'),
    ],
  },
  {
    path: 'ravel',
    label: 'Ravel mode',
    choices: [choice(undefined, 'Off'), ...[2, 3, 4].map((n) => choice(n, `Strength ${n}`))],
  },
];

const REEF_FIELD: Field = {
  path: 'reefHidesTwilight',
  label: 'Twilight bonus',
  choices: [choice(undefined, 'Earned beside the reef'), choice(true, 'Covered by the reef')],
};

function finspanFields({ names }: Seating, values: Values): Field[] {
  const expansions = EXPANSIONS.filter(({ name }) => name === values['expansions.0']);
  return [
    {
      path: 'expansions.0',
      label: 'Expansion',
      choices: [
        choice(undefined, 'None'),
        ...EXPANSIONS.map(({ name, title }) => choice(name, title)),
      ],
    },
    ...(expansions.length > 0 ? [REEF_FIELD] : []),
    ...(names.length === 1 ? SOLO_FIELDS : []),
    {
      path: 'side',
      label: 'Goal board',
      choices: [choice('A', 'Side A: fixed goals'), choice('B', 'Side B: tiles and a bonus')],
    },
    ...(values.side === 'B' ? [1, 2, 3].map((week) => goalField(week, expansions)) : []),
    {
      path: 'confirmTurns',
      label: 'The end of a turn',
      choices: [choice(true, 'Waits for End turn'), choice(undefined, 'Comes at once')],
    },
    { path: 'startersDealt', label: 'Starter cards dealt', byTheRules: '2' },
    { path: 'cardsDealt', label: 'Main cards dealt', byTheRules: '3' },
    { path: 'divers', label: 'Turns a week', byTheRules: '6' },
  ];
}

/** Naming the first seat's character names them all. Each list starts at another, so they differ. */
function characterFields({ names }: Seating, values: Values): Field[] {
  const first = CHARACTER_IDS.findIndex((id) => id === values['characters.0']);
  const from = (start: number): Choice[] =>
    [...CHARACTER_IDS.slice(start), ...CHARACTER_IDS.slice(0, start)].map((id) =>
      choice(id, displayName(id)),
    );
  return names.slice(0, first < 0 ? 1 : undefined).map((name, seat) => ({
    path: `characters.${seat}`,
    label: first < 0 ? 'Characters' : `Character of ${name}`,
    choices:
      seat === 0
        ? [choice(undefined, 'Chosen in turn'), ...from(0)]
        : from((first + seat) % CHARACTER_IDS.length),
  }));
}

function unfathomableFields(seating: Seating, values: Values): Field[] {
  const reactions = [
    choice('discreet', 'Ask all: hides who can react'),
    choice('fast', 'Ask only those who can react'),
  ];
  return [
    {
      path: 'setup',
      label: 'Setup',
      choices: [choice('standard', 'Standard'), choice('learning', 'Learning game')],
    },
    {
      path: 'difficulty',
      label: 'For the humans',
      choices: [choice('normal', 'Normal'), choice('easier', 'Easier'), choice('harder', 'Harder')],
    },
    {
      path: 'noCultist',
      label: 'Cultist',
      choices: [choice(undefined, 'By the rules'), choice(true, 'No cultist')],
    },
    ...characterFields(seating, values),
    // On one screen, a prompt that can only be passed means handing the device round for nothing.
    {
      path: 'reactions',
      label: 'Reactions',
      choices: seating.online ? reactions : reactions.slice().reverse(),
    },
    ...RESOURCES.map((dial) => ({
      path: `dials.${dial}`,
      label: `Starting ${dial}`,
      byTheRules: 'as set up',
    })),
    { path: 'handLimit', label: 'Hand limit', byTheRules: '10' },
    { path: 'startingCards', label: 'Skill cards dealt', byTheRules: 'as set up' },
  ];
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

/** The rules' complaint, with the form's words for the options that it names. */
export function inFormWords(message: string, fields: readonly Field[]): string {
  return fields.reduce(
    (text, { path, label }) =>
      text
        .replaceAll(` ${path}: `, () => ` “${label}” `)
        .replaceAll(`lower ${path}`, () => `lower “${label}”`),
    message,
  );
}
