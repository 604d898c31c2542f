// Made from locales/en/kit.json by `npm run messages`. Edit that file, not this one.
import { catalogue } from '../text/catalogue';
import { read, type Text } from '../text/phrase';

export const say = /* @__PURE__ */ catalogue('kit', {
  'status.yours': (p: { player: Text }, r) => `${read(p.player, r)}, your decision`,
  'status.waiting': (p: { players: Text }, r) => `Waiting for ${read(p.players, r)}`,
  'status.window': "A reaction window is open",
  'status.sending': "Sending your move…",
  'status.lost': "Connection lost. Reconnecting…",
  'noAnswer': "No answer came to that move. Try again.",
  'pick.exactly': (p: { min: number; count: number }) => `Pick exactly ${p.min}; you picked ${p.count}.`,
  'pick.between': (p: { min: number; max: number; count: number }) => `Pick ${p.min} to ${p.max}; you picked ${p.count}.`,
  'pick.total': (p: { needed: number; total: number }) => `The values must add up to ${p.needed} or more; yours make ${p.total}.`,
  'pick.open': (p: { option: Text }, r) => `${read(p.option, r)}…`,
  'pick.nth': (p: { order: number; item: Text }, r) => `${p.order}. ${read(p.item, r)}`,
  'pick.confirm': (p: { count: number }) => `Confirm ${p.count} picked`,
  'pick.confirmOrder': "Confirm this order",
  'back': "Back",
  'cancel': "Cancel",
  'confirm': (p: { option: Text }, r) => `Confirm: ${read(p.option, r)}`,
  'hint': "Hint",
  'hint.option': (p: { option: Text }, r) => `${read(p.option, r)}.`,
  'hint.pick': (p: { option: Text; items: Text }, r) => `${read(p.option, r)}: ${read(p.items, r)}.`,
  'countdown.waiting': "The table waits for your answer.",
  'countdown.running': (p: { option: Text }, r) => `When the time is up: ${read(p.option, r)}`,
  'countdown.wait': "Wait",
  'history': "History",
  'history.all': (p: { count: number }) => `Show all ${p.count} events`,
  'skipEvents': (p: { count: number }) => `Skip ${p.count} more`,
  'unreadable': "This match cannot be opened",
});
