/** Makes Finspan's moves on the board, as a player would. */
import { dequal } from 'dequal/lite';
import { PENDING, reached } from './player';

export const card = (id) => `.fs-held[data-card="${id}"]`;
export const space = (id) => `.fs-space[data-space="${id}"]`;
const button = (move) => `.fs-prompt [data-move=${move}]`;

/** What to press for an option with no pick. */
function piecesFor(option) {
  const { move, args } = option;
  if (move === 'dive') return [`.fs-site[data-site=${args.site}]`];
  if (move === 'addCoral') return [`.fs-reef[data-reef=${args.reef}]`];
  if (move === 'useAbility') return [space(option.space)];
  const spaces = [args.from, args.to, args.space].filter(Boolean).map(space);
  const pieces = args.card ? [card(args.card), ...spaces] : spaces;
  return pieces.length > 0 ? pieces : [button(move)];
}

/** Answers the open prompt, and waits until the page has the next one, or the game is over. */
export async function answer(page, press, option, ids) {
  const has = (selector) => page.evaluate((each) => !!document.querySelector(each), selector);
  const before = await page.evaluate(() => window.board._stateID);
  const tool = `[data-tool=${option.move}][aria-pressed=false]`;
  if (await has(tool)) await press(page, tool);
  if (option.pick) {
    const { key } = option.pick;
    if (option.args.from) await press(page, space(option.args.from));
    if (ids && !dequal([...ids].sort(), [...option.args[key]].sort())) {
      const ticked = '.fs-piece[aria-pressed=true]';
      for (let n = 0; n < 20 && (await has(ticked)); n++) await press(page, ticked);
      for (const id of ids) await press(page, key === 'cards' ? card(id) : space(id));
    }
    await press(page, '[data-confirm]');
  } else {
    for (const piece of piecesFor(option)) await press(page, piece);
  }
  if (await has(PENDING)) await press(page, PENDING);
  await reached(page, before + 1);
}
