// Made from locales/en/unfathomable-talk.json by `npm run messages`. Edit that file, not this one.
import { catalogue } from '../../../text/catalogue';
import { read, type Text } from '../../../text/phrase';

export const say = /* @__PURE__ */ catalogue('unfathomable-talk', {
  'promise': (p: { amount: string }) => (p.amount === 'lot' ? "I can help a lot." : p.amount === 'little' ? "I can help a little." : "I cannot help."),
  'help': (p: { amount: string }) => `I am helping ${p.amount === 'lot' ? "a lot" : "a little"}.`,
  'suspect': (p: { player: Text; grounds: string; turn: number }, r) => `I suspect ${read(p.player, r)}${p.grounds === 'check' ? `, after the check in turn ${p.turn}` : p.grounds === 'crisis' ? `, after that choice in turn ${p.turn}` : p.grounds === 'wasted' ? `, who wasted an action in turn ${p.turn}` : ''}.`,
  'trust': (p: { player: Text; grounds: string; turn: number }, r) => `I trust ${read(p.player, r)}${p.grounds === 'check' ? `, after the check in turn ${p.turn}` : p.grounds === 'crisis' ? `, after that choice in turn ${p.turn}` : p.grounds === 'wasted' ? `, despite the action wasted in turn ${p.turn}` : ''}.`,
  'repair': (p: { room: Text }, r) => `Someone repair ${read(p.room, r)}!`,
  'rescue': (p: { place: Text }, r) => `Someone rescue the passenger ${read(p.place, r, 'at')}!`,
  'enough': "Do not overpay.",
  'jail': (p: { player: Text }, r) => `Send ${read(p.player, r)} to the Brig!`,
  'sawDeck': (p: { deck: Text; good?: boolean | undefined }, r) => `What I left on top of ${read(p.deck, r)} is ${p.good ? "good" : "bad"} for us.`,
  'sawLoyalty': (p: { player: Text; good?: boolean | undefined }, r) => `I looked at the loyalty of ${read(p.player, r)}, and ${p.good ? "saw nothing to fear" : "did not like what I saw"}.`,
  'deny': "I am no traitor!",
  'repel': (p: { horror: Text }, r) => `Drive ${read(p.horror, r)} back!`,
});
