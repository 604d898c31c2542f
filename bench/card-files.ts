/** Writes cards as the community's table, in each form of file. For the benchmark and the tests. */

import { strToU8, zipSync } from 'fflate';
import type {
  Ability,
  Condition,
  FishCard,
  FishMatch,
  Icon,
  Tag,
} from '../src/games/finspan/cards/card';

type Value = string | number | boolean | null;
export type Grid = readonly (readonly Value[])[];

const TOKENS: Partial<Record<Icon | FishMatch, string>> = {
  draw: '[DrawCard]',
  recover: '[Discard]',
  egg: '[FishEgg]',
  hatch: '[FishHatch]',
  young: '[YoungFish]',
  move: '[SchoolFeederMove]',
  consume: '[ConsumeFish1]',
  blue: '[FlipperBlue]',
  purple: '[FlipperPurple]',
  green: '[FlipperGreen]',
  estuary: '[Estuary]',
  deepWater: '[PlayFishBottomRow]',
  sunlight: '[Sun]',
  twilight: '[Dusk]',
  midnight: '[Night]',
  small: '[FishLengthSmall]',
  medium: '[FishLengthMedium]',
  large: '[FishLengthLarge]',
  predator: '[Predator]',
  bioluminescent: '[Bioluminescent]',
  camouflage: '[Camouflage]',
  electric: '[Electric]',
  venomous: '[Venomous]',
};

const CONDITIONS: Partial<Record<Condition, string>> = {
  noTokens: 'no tokens on this fish',
  oneConsumed: '[ConsumeFish1]',
  twoConsumed: '[ConsumeFish2]',
  threeConsumed: '[ConsumeFish3] (three, or more)',
  exactlyTwoYoung: '[YoungFish][YoungFish]',
  school: '[SchoolFish] on this fish',
  eggYoungAndSchool: '[FishEgg] + [YoungFish] + [SchoolFish] on this fish',
  deepWater: '[PlayFishBottomRow]',
};

export function abilityString(ability: Ability): string {
  if (!('gain' in ability)) return `${ability.points} [Wave] if ${CONDITIONS[ability.condition]}`;
  const { gain } = ability;
  if (!('icons' in gain || 'match' in gain || 'area' in gain))
    throw new Error('Only base cards are written.');
  const body =
    gain.type === 'icons'
      ? gain.icons.map((icon) => TOKENS[icon]).join('')
      : gain.type === 'eggOnEach'
        ? `[FishEgg][ArrowDown]${TOKENS[gain.match]} on each`
        : `[FishFromHand][ArrowDown]${TOKENS[gain.area]}`;
  return ability.allPlayers ? `(all players) ${body} [AllPlayers]` : body;
}

export function communityRow(card: FishCard): Record<string, Value> {
  const { cost, zones, ability } = card;
  const icons = (tag: Tag): Value => card.tags.filter((each) => each === tag).length || null;
  return {
    id: /^\d+$/.test(card.id) ? Number(card.id) : card.id,
    group: card.starter ? 'starter' : 'main',
    name: card.name,
    latin: card.latin ?? null,
    cardCost: cost.cards ?? null,
    eggCost: cost.eggs ?? null,
    youngCost: cost.young ?? null,
    consuming: cost.consume ? 1 : null,
    schoolFishCost: cost.schools ?? null,
    sunlight: zones.includes('sunlight') ? 1 : null,
    twilight: zones.includes('twilight') ? 1 : null,
    midnight: zones.includes('deepWater') ? 2 : zones.includes('midnight') ? 1 : null,
    points: card.points,
    length: card.lengthCm,
    abilityType: ability.when.replace(/^./, (letter) => letter.toUpperCase()),
    ability: abilityString(ability),
    Bioluminescent: icons('bioluminescent'),
    Camouflage: icons('camouflage'),
    Electric: icons('electric'),
    Predator: icons('predator'),
    Venomous: icons('venomous'),
    band: card.band ?? null,
    expansion: 'base',
    coralCost: null,
  };
}

export function gridOf(rows: readonly Record<string, Value>[]): Grid {
  return [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row))];
}

export function csvOf(grid: Grid, separator = ','): string {
  const cell = (value: Value): string => {
    const text = String(value ?? '');
    return text.includes(separator) || /["\n]/.test(text)
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  };
  return grid.map((row) => `${row.map(cell).join(separator)}\n`).join('');
}

/** The XML of a sheet of up to 26 columns. */
export function sheetOf(grid: Grid): string {
  const cell = (value: Value, at: string): string => {
    if (value === null) return '';
    if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`;
    if (typeof value === 'boolean') return `<c r="${at}" t="b"><v>${Number(value)}</v></c>`;
    const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
  };
  const rows = grid.map((row, n) => {
    const cells = row.map((value, at) => cell(value, `${String.fromCharCode(65 + at)}${n + 1}`));
    return `<row r="${n + 1}">${cells.join('')}</row>`;
  });
  return `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`;
}

/** The least that holds these sheets' XML. A sheet whose name starts with a dot is hidden. */
export function workbookOf(sheets: Record<string, string | Uint8Array>): Uint8Array {
  const list = Object.entries(sheets);
  const names = list.map(
    ([name], n) =>
      `<sheet name="${name}" r:id="r${n}" state="${name.startsWith('.') ? 'hidden' : 'visible'}"/>`,
  );
  const links = list.map((_, n) => `<Relationship Id="r${n}" Target="sheet${n}.xml"/>`);
  const parts = list.map(([, xml], n) => [
    `xl/sheet${n}.xml`,
    typeof xml === 'string' ? strToU8(xml) : xml,
  ]);
  return zipSync(
    {
      'xl/workbook.xml': strToU8(`<workbook><sheets>${names.join('')}</sheets></workbook>`),
      'xl/_rels/workbook.xml.rels': strToU8(`<Relationships>${links.join('')}</Relationships>`),
      ...Object.fromEntries(parts),
    },
    { level: 1 },
  );
}
