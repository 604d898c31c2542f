/** From this many like options on, the words that they share are said once. */
const MANY = 3;

/** The words with which many labels all begin, short of any whole label. It is empty for a few. */
export function sharedStart(labels: readonly string[]): string {
  let start = labels.length < MANY ? '' : (labels[0] ?? '');
  do start = start.replace(/\S*\s*$/, '');
  while (start && !labels.every((label) => label.startsWith(start) && label !== start));
  // A number alone, where the language puts the verb last, is no heading.
  return /\p{L}/u.test(start) ? start : '';
}
