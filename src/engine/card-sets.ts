import { hashOf } from './hash';
import { isPlainObject } from './match-move';

function sortKeys(_key: string, value: unknown): unknown {
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export const isCustomSet = (id: string): boolean => id.startsWith('custom-');

/** The id of a custom card set: a hash of its records, whatever the order of their fields. */
export function customSetId(cards: unknown): string {
  return `custom-${hashOf(JSON.stringify(cards, sortKeys)).slice(0, 16)}`;
}

/**
 * Card sets by id. A state holds only its set's id, and steps look the cards up here. An id is
 * fixed by the cards it stands for, so one list can serve every match in a process.
 */
export class CardSets<CardSet extends { id: string }> {
  private readonly sets = new Map<string, CardSet>();
  private last: CardSet | undefined;

  /** Returns the set that is now kept under that id. */
  add(set: CardSet): CardSet {
    if (!this.sets.has(set.id)) this.sets.set(set.id, set);
    return this.get(set.id);
  }

  ids(): string[] {
    return [...this.sets.keys()];
  }

  /** For a server that loads strangers' sets. Whatever plays with one must load it again. */
  drop(id: string): void {
    this.sets.delete(id);
    this.last = undefined;
  }

  has(id: string): boolean {
    return this.sets.has(id);
  }

  get(id: string): CardSet {
    if (this.last?.id === id) return this.last;
    const set = this.sets.get(id);
    if (!set) throw new Error(`The card set ${id} is not loaded.`);
    this.last = set;
    return set;
  }
}
