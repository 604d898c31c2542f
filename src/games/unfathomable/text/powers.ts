/** What each ability that is no action does. The rules of each are in rules/. */
import type {
  CardReaction,
  CharacterPower,
  ItemPower,
  KeptPower,
  SpellPower,
} from '../cards/cards';

export type Power = CardReaction | CharacterPower | ItemPower | KeptPower | SpellPower;

const BEFORE_CHECK = 'Before cards are added to a skill check,';
const AFTER_TOTAL = 'After a skill check is totalled,';

export const POWERS: Readonly<Record<Power, string>> = {
  weaponReroll: 'Once in this attack, you may roll the die again.',
  nothingToHide: `${BEFORE_CHECK} play this: players add their cards face up.`,
  forcedLearning: `${BEFORE_CHECK} play this: an opposing skill of your choice, not treachery, supports it too.`,
  preparation: `${BEFORE_CHECK} play this: no chaos cards go into it.`,
  keenInsight: 'Before any roll, play this: add 2 to it or take 2 off.',
  combatTraining: 'After any attack roll, play this: the die is rolled again.',
  shrugItOff: 'When you would be defeated, play this: you are not.',
  determination: `${AFTER_TOTAL} play this: add 2 to the total or take 2 off.`,

  predictiveAnalytics:
    'In your mythos step, look at the top 2 mythos cards. Draw one and put the other on the bottom.',
  fortunateSon: 'After any roll, you may discard a skill card to have the die rolled again.',
  juryRigger:
    'After anyone uses the Boiler Room, you may damage the ship to advance the travel track by 1.',
  experienced: `${AFTER_TOTAL} you may add 1 card from your hand, face up. Once per check.`,
  healingWords: 'When any character would be defeated, you may discard a lore card to prevent it.',
  selfSacrifice:
    'Before cards are added to a mythos card’s skill check, you may suffer a defeat to name its outcome.',
  perfectNumber: 'Before any roll, you may name the face of the die. It cannot be rerolled.',
  uncannyFortune: 'When a card is drawn in any mythos step, you may discard it. Another is drawn.',
  unconventionalLeader:
    'When a mythos card has you choose, you may lose 1 of any resource instead of its whole crisis.',
  wellEquipped: `${AFTER_TOTAL} you may raise or lower the total by up to the number of your items.`,
  medicalIntervention: 'When any character or passenger would be defeated, you may prevent it.',

  addObservation:
    'Before any roll, you may discard an observation card to add its value. Once per roll.',
  repeatLore: 'After you resolve the action of a lore card, you may resolve it once more.',
  sharp: 'Add 1 to the roll when you use the attack action or Rampage without a weapon.',
  luck: `${AFTER_TOTAL} you may add 2, once per check. If it then passes, shuffle 2 treachery cards into the chaos deck.`,
  saveYourself: 'When you would be defeated, you may give up this card to prevent it.',
  savePassenger:
    'When a passenger in your space or an adjacent one would be defeated, you may lose 1 food or this card to rescue them.',

  barricade:
    'Before the Deep Ones activate, you may give up this card: none can move into a room for the rest of the turn.',
  pacifist: 'You cannot attack. When a passenger is defeated, lose 1 sanity and give up this card.',
  taintedHand: 'Whenever you add cards to a skill check, the top treachery card goes in too.',
  taintedChaos:
    'Unless you are in the Brig, the top treachery card joins the chaos cards of every skill check.',

  ward: 'When you would be defeated and nothing else prevents it, this does. Give it up and roll: on 4 or less, lose 1 sanity.',
  revelation: `${AFTER_TOTAL} you may give up this card to add the top card of any skill deck. Then roll: on that card’s value or less, lose 1 sanity.`,
};
