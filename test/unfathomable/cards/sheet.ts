/** The tables of the components page, which the cards are tested against. */
import { readDoc } from '../../support/rule-ids';

const SKILLS = { I: 'influence', L: 'lore', O: 'observation', S: 'strength', W: 'will' };
const ICONS = { DO: 'deepOnes', Hydra: 'hydra', Dagon: 'dagon' };
const page = readDoc('rules/unfathomable-cards.md');

/** The rows of the first table under a heading, by the names of its columns. */
export function rowsUnder(heading) {
  const [table] = page.slice(page.indexOf(heading)).match(/(^\|.*\n)+/m);
  const [head, , ...rows] = table
    .trim()
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  return rows.map((cells) => Object.fromEntries(head.map((name, n) => [name, cells[n]])));
}

export const skillOf = (initial) => SKILLS[initial];

export const MYTHOS_ROWS = ['### 2.1', '### 2.2', '### 2.3'].flatMap(rowsUnder).map((row) => ({
  id: row.id,
  name: row.name,
  activate: ICONS[row.activates],
  advance: row.track,
  chooser: row.chooser?.toLowerCase(),
  target: row.target && Number(row.target),
  initials: row.skills?.split(' '),
  partial: Number.parseInt(row['partial (from)']) || undefined,
}));
