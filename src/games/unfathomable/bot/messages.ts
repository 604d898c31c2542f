// Made from locales/en/unfathomable-hints.json by `npm run messages`. Edit that file, not this one.
import { catalogue } from '../../../text/catalogue';
import { read, readCapital, type Text } from '../../../text/phrase';

export const say = /* @__PURE__ */ catalogue('unfathomable-hints', {
  'motive.loyal': "This does the ship the most good.",
  'motive.biding': "The cultist needs the ship to last a while yet, and this does it the most good.",
  'motive.quiet': "Of all that a loyal player might do here, this helps the ship least.",
  'motive.unseen': "Nobody sees what else I could have chosen, and this suits a traitor best.",
  'motive.open': "This does the ship the most harm.",
  'motive.exposed': "The table has all but found me out, so I reveal while I am free to do harm.",
  'motive.jailed': "Hiding gains me nothing in the Brig.",
  'motive.blow': "My reveal ability does great harm just now.",
  'motive.lastChance': "The ship may arrive before my next turn, so I reveal now.",
  'check.none': "No cards of mine would change the odds enough to be worth it.",
  'check.pass': (p: { total: number; target: number }) => `I want this check to pass, and ${p.total} is my share of the ${p.target} it needs.`,
  'check.fail': (p: { total: number; hidden?: boolean | undefined }) => `I want this check to fail: these cards take ${p.total} off its total${p.hidden ? ", and the chaos deck can take the blame" : ''}.`,
  'suspect': (p: { player: Text; percent: number }, r) => `I put the chance that ${read(p.player, r)} is a traitor at ${p.percent}%.`,
  'place.deepOnes': (p: { place: Text; count: number }, r) => `${readCapital(p.place, r)} has ${p.count === 1 ? `${p.count} Deep One` : `${p.count} Deep Ones`}.`,
  'place.damaged': (p: { place: Text }, r) => `${readCapital(p.place, r)} is damaged.`,
  'place.passenger': (p: { place: Text }, r) => `${readCapital(p.place, r)} has a passenger on it.`,
  'place.action': (p: { place: Text }, r) => `${readCapital(p.place, r)} has an action to use.`,
  'rescue': "A passenger on deck costs souls if a Deep One gets there.",
  'repair': "Six damaged rooms sink the ship.",
  'attack': "A Deep One that is left will attack or do damage.",
  'travel': "Travel brings the port nearer.",
  'ritual': "The ritual clears the deck and the water.",
  'character.suggested': "The learning game suggests this character.",
  'character.any': "Any character will do.",
  'check.goodwill': "A little help costs me almost nothing here, and wins trust.",
  'trade': "An item would be of more use in other hands.",
  'forced': "There is nothing else to do.",
});
