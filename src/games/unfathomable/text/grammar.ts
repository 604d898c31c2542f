/** The little English that the texts need. */
import { listed } from '../../../engine/english';

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(clause: string): string {
  return `${capital(clause)}.`;
}

/** "+2", "−2". */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** What follows a verb that is done `count` times: "", " twice", " 3 times". */
export function times(count: number): string {
  if (count === 1) return '';
  return count === 2 ? ' twice' : ` ${count} times`;
}

/** "2 lore and 1 will". */
export function tallied(words: readonly string[]): string {
  const count = (word: string): number => words.filter((each) => each === word).length;
  return listed([...new Set(words)].map((word) => `${count(word)} ${word}`));
}
