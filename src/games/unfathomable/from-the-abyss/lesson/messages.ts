// Made from locales/en/from-the-abyss-lesson.json by `npm run messages`. Edit that file, not this one.
import { catalogue } from '../../../../text/catalogue';

export const say = /* @__PURE__ */ catalogue('from-the-abyss-lesson', {
  'title': "From the Abyss",
  'topic.horrors': "Horrors",
  'topic.allies': "Allies",
  'topic.boons': "Boons",
  'attack': "The <b>Shoggoth</b> has shut the Boiler Room. Attack it: it takes a 6 or more.",
  'attack.why': "The room stays shut while it is here. Attack it.",
  'repel': "A hit! A horror is never defeated, only <b>repelled</b>. Push it out to Deck 8.",
  'repel.why': "Drive it toward the sea: Deck 8.",
  'further': "Cards worth 4 push it one more space. Pay with lore 3 and will 1, and send it to Water 8, where the next step of travel leaves it behind.",
  'further.why': "Pay lore 3 and will 1, then pick Water 8.",
  'rail': "Passengers drift too, and one is in Water 5. Go to the deck beside it.",
  'rail.why': "Only Deck 5 lies beside Water 5.",
  'rescue': "Pull the passenger out. Every rescue brings an <b>ally</b>.",
  'rescue.why': "Rescue the passenger first.",
  'ally': "The Soldier defeats a Deep One anywhere, and takes no action. Pay his cost with strength 3.",
  'ally.why': "Use the Soldier, and pay with strength 3.",
  'wander': "The Bridge is clear. A used ally <b>wanders</b> to the room or the deck space that the die names.",
  'boon': "A <b>boon</b> supports every check. Add it with both strength cards, and keep the treachery out.",
  'boon.why': "You need 10: the boon and both strength cards.",
  'icon': "Passed. But this card had a <b>horror icon</b>, and it was the second: the Drowned Spirit has come aboard.",
  'done': "That is the heart of it. The guide has the rest: 0s, personal crises and preludes.",
});
