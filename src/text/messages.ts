// Made from locales/en/common.json by `npm run messages`. Edit that file, not this one.
import { catalogue } from './catalogue';
import { read, type Text } from './phrase';

export const say = /* @__PURE__ */ catalogue('common', {
  'player': (p: { seat: number }) => `Player ${p.seat}`,
  'twin': (p: { name: Text; seat: number }, r) => `${read(p.name, r)} (seat ${p.seat})`,
  'nothing': "nothing",
  'title': (p: { name: Text }, r) => (read(p.name, r)),
  'start.prompt': "The table is ready.",
  'start.option': "Deal the cards",
  'takeBack.option': "Take back my last move",
  'takeBack.event': (p: { player: Text }, r) => `${read(p.player, r)} takes back a move.`,
});
