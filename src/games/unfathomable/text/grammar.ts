/** The little English that the texts need. */

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(clause: string): string {
  return `${capital(clause)}.`;
}

/** "1 card", "2 cards". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], word = 'and'): string {
  const last = items.at(-1) ?? 'nothing';
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${last}` : last;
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
