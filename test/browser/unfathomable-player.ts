/** Makes Unfathomable's moves on the board, with a mouse, a finger or the keys, as a player would. */
import { dequal } from 'dequal/lite';
import { PENDING } from './player';
import { NAMES } from './harness';

export const spot = (name) => `[data-spot="${name}"]`;
export const held = (card) => `.uf-held[data-card=${card}]`;

/** The thing on the table that stands for an option, where a player would look for one. */
function thingFor({ move, args }, prompt) {
  switch (move) {
    case 'move':
      return spot(`space:${args.to}`);
    case 'attack':
    case 'activate':
    case 'chooseSpace':
      return args.space === 'supply' ? null : spot(`space:${args.space}`);
    case 'playCard':
    case 'react':
      return args.card ? held(args.card) : null;
    case 'draw':
      return spot(`deck:${args.skills[0]}`);
    case 'chooseCharacter':
      return spot(`character:${args.character}`);
    case 'chooseOption':
      return prompt.kind === 'crisis' ? spot(`side:${args.option}`) : null;
    case 'chooseTrack':
      return spot(`track:${args.track}`);
    case 'chooseSeat':
      return spot(`seat:${args.seat}`);
    case 'chooseItem':
    case 'offer':
    case 'takeCard':
    case 'arrange': {
      const card = args.item ?? args.card ?? args.top;
      return card ? spot(`card:${card}`) : null;
    }
    default:
      return null;
  }
}

const has = (page, selector) => page.evaluate((each) => !!document.querySelector(each), selector);

/** A selector for the button of the prompt that reads so. */
async function buttonFor(page, { move, label }) {
  const all = `.uf-prompt [data-move=${move}]`;
  const texts = await page.$$eval(all, (buttons) => buttons.map((each) => each.textContent));
  const named = label.replace(/Player (\d)/g, (_, seat) => NAMES[seat]);
  const place =
    texts.length === 1 ? 0 : texts.findIndex((text) => text.replace(/…$/, '') === named);
  return `.uf-prompt :nth-child(${place + 1} of [data-move=${move}])`;
}

async function select(page, press, { move, args, pick }, ids) {
  if (dequal(ids, args[pick.key])) return;
  if (move === 'arrange') {
    const item = (id) =>
      `.fathom-item:nth-child(${pick.from.findIndex((each) => each.id === id) + 1})`;
    // Taking an item out and putting it back sends it to the end.
    for (const id of ids) for (const twice of [id, id]) await press(page, item(twice));
    return;
  }
  const ticked = '.uf-piece[aria-pressed=true]';
  const kind = { draw: 'deck', chooseSpaces: 'space' }[move];
  for (let n = 0; n < 20 && (await has(page, ticked)); n++) await press(page, ticked);
  for (const id of ids)
    await press(page, kind ? spot(`${kind}:${id}`) : `${held(id)}[aria-pressed=false]`);
}

/** Answers the open prompt with a bot's decision. */
export async function answer(page, press, prompt, { option, ids }) {
  if (option.move === 'reveal') {
    await press(page, spot('loyalty'));
    return press(page, `[data-reveal=${option.args.card}]`);
  }
  const pickIsOpen = option.pick && (await has(page, '[data-confirm]'));
  if (!pickIsOpen) {
    const thing = thingFor(option, prompt);
    if (thing) await press(page, thing);
    if (!thing || (await has(page, '[data-aiming]')))
      await press(page, await buttonFor(page, option));
  }
  if (!option.pick) return (await has(page, PENDING)) ? press(page, PENDING) : undefined;
  if (ids) await select(page, press, option, ids);
  return press(page, '[data-confirm]');
}
