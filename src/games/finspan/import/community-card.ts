/** Turns one row of the community's table into a record in our format, for the schema to check. */

import type { Ability, CardZone, Tag, Timing } from '../cards/card';
import { DIVE_SITES } from '../cards/card';
import type { Problem } from '../cards/problems';
import { quote } from '../cards/problems';
import { LIMITS } from '../cards/schema-parts';
import type { FinspanExpansion } from '../expansion';
import { parseAbility } from './ability';
import type { NumberStyle } from './cells';
import { countOf, isFormulaError, isNothing, lengthOf, numberOf } from './cells';
import type { Column, Entry } from './columns';
import { keyword } from './columns';
import type { AddedNotation } from './notation';

const TAG_COLUMNS: readonly (readonly [Column, Tag])[] = [
  ['Predator', 'predator'],
  ['Bioluminescent', 'bioluminescent'],
  ['Camouflage', 'camouflage'],
  ['Electric', 'electric'],
  ['Venomous', 'venomous'],
];

const ABILITY_TYPES = new Map<string, { when: Timing; forAll?: true }>([
  ['whenplayed', { when: 'whenPlayed' }],
  ['ifactivated', { when: 'ifActivated' }],
  ['ifactivatedall', { when: 'ifActivated', forAll: true }],
  ['gameend', { when: 'gameEnd' }],
]);

/** Take the place of a value whose problem is noted, so that the schema can check the rest. */
const STAND_IN: { zones: CardZone[]; ability: Ability } = {
  zones: ['sunlight'],
  ability: { when: 'gameEnd', points: 0, condition: 'school' },
};

/** A row's values, and what has been found wrong with them: one problem for a column at most. */
export class Row {
  readonly problems: Problem[] = [];
  readonly warnings: string[] = [];
  private readonly values = new Map<Column, unknown>();

  constructor({ cells, problem }: Entry) {
    if (problem) this.problems.push({ message: problem });
    for (const [column, value] of cells) {
      const before = this.values.get(column);
      this.values.set(column, value);
      if (column === 'description') continue;
      if (isFormulaError(value)) this.fault(column, 'holds a formula that has no result');
      if (before !== undefined && before !== value) {
        this.fault(column, `stands twice, the first time as ${quote(before)}`);
      }
    }
  }

  get(column: Column): unknown {
    return this.values.get(column);
  }

  /** A cell that holds one of a few fixed words; '' if it is empty. */
  word(column: Column): string {
    const value = this.get(column);
    if (isNothing(value) || countOf(value) === 0) return '';
    return (typeof value === 'string' && keyword(value)) || quote(value);
  }

  count(column: Column, max: number): number {
    const count = countOf(this.get(column));
    if (typeof count === 'number' && Number.isInteger(count) && count >= 0 && count <= max) {
      return count;
    }
    this.fault(column, `must be empty or a whole number from 0 to ${max}`);
    return 0;
  }

  hasFault(field: string | undefined): boolean {
    return this.problems.some((problem) => problem.field === field);
  }

  fault(field: Column, problem: string): void {
    if (this.hasFault(field)) return;
    const value = this.get(field);
    const message =
      value === undefined ? `is missing; it ${problem}` : `${problem} (found ${quote(value)})`;
    this.problems.push({ field, message });
  }
}

/** A spreadsheet turns a name such as 1984 into a number. */
function textOf(value: unknown): unknown {
  return typeof value === 'number' ? String(value) : value;
}

function slugOf(name: string): string {
  const plain = name.normalize('NFD').replace(/[\p{M}'’]/gu, '');
  return (plain.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-').slice(0, 64);
}

/** 12, "12" and "12.0" are one id. A card without an id is known by its name. */
function idOf(row: Row): unknown {
  const id = row.get('id');
  const name = textOf(row.get('name'));
  if (isNothing(id)) return (typeof name === 'string' && slugOf(name)) || undefined;
  if (typeof id !== 'string') return textOf(id);
  return /^'?(\d+)([.,]0*)?$/.exec(id)?.[1]?.replace(/^0+(?=\d)/, '') ?? id;
}

function zonesOf(row: Row): CardZone[] {
  // Any count will do for these two: one retail card has `sunlight: 4`.
  const zones = (['sunlight', 'twilight'] as const).filter((zone) => row.count(zone, 99) > 0);
  // Not a count: 2 means row 5 alone (F26).
  const midnight = row.count('midnight', 2);
  if (midnight > 0) return [...zones, midnight === 2 ? 'deepWater' : 'midnight'];
  if (zones.length > 0) return zones;
  if (!['sunlight', 'twilight', 'midnight'].some((zone) => row.hasFault(zone))) {
    row.problems.push({ field: 'sunlight', message: 'sunlight, twilight or midnight must be 1' });
  }
  return STAND_IN.zones;
}

function abilityOf(row: Row, added: AddedNotation | undefined): Ability {
  const type = ABILITY_TYPES.get(row.word('abilityType'));
  if (!type) row.fault('abilityType', 'must be WhenPlayed, IfActivated or GameEnd');
  const text = row.get('ability');
  // Every ability suits game end, so a bad type neither hides a problem here nor causes one.
  const ability =
    typeof text === 'string'
      ? parseAbility(text, type?.when ?? 'gameEnd', type?.forAll, added)
      : { problem: 'must be text such as [DrawCard]' };
  if (!('problem' in ability)) return ability;
  row.fault('ability', ability.problem);
  return STAND_IN.ability;
}

function lengthCmOf(row: Row, style: NumberStyle): unknown {
  const length = lengthOf(row.get('length'), style);
  if ('ambiguous' in length) {
    row.fault('length', 'could be thousands or decimals; write it as 1200 or as 1.2');
    return undefined;
  }
  if (length.unsure) {
    row.warnings.push(
      `the length ${quote(row.get('length'))} was read as ${quote(length.value)} cm`,
    );
  }
  return length.value;
}

/** Notes problems on the row. Values that need no translation are left to the schema. */
export function recordOf(
  row: Row,
  style: NumberStyle,
  expansion: FinspanExpansion | undefined,
): unknown {
  const group = row.word('group');
  if (!['', 'main', 'starter'].includes(group)) row.fault('group', 'must be main or starter');
  const band = DIVE_SITES.find((site) => site === row.word('band'));
  if (!band && row.word('band')) row.fault('band', 'must be blue, purple, green or empty');
  if (!expansion && row.word('coralCost')) {
    row.fault('coralCost', "belongs to an expansion; set the card's expansion to leave it out");
  }
  return {
    id: idOf(row),
    name: textOf(row.get('name')),
    latin: isNothing(row.get('latin')) ? undefined : textOf(row.get('latin')),
    starter: group === 'starter',
    cost: {
      cards: row.count('cardCost', LIMITS.cost),
      eggs: row.count('eggCost', LIMITS.cost),
      young: row.count('youngCost', LIMITS.cost),
      schools: row.count('schoolFishCost', LIMITS.cost),
      consume: row.count('consuming', 1) === 1,
    },
    zones: zonesOf(row),
    band,
    points: numberOf(row.get('points')),
    lengthCm: lengthCmOf(row, style),
    tags: TAG_COLUMNS.flatMap(([column, tag]) =>
      Array.from({ length: row.count(column, LIMITS.tags) }, () => tag),
    ),
    ability: abilityOf(row, expansion?.notation),
    ...(expansion && { expansion: expansion.name, ...expansion.notation.fields(row) }),
  };
}
