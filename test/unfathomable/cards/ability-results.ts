/**
 * The name of a card or ability, the answers that play it, what must happen, and the position. `you`
 * is seat 0, and `others` the seats after it; all start in the Cargo Hold.
 */
import { mythos } from '../table';
import { each } from './story';

const HERE = 'cargo-hold';
const FOES = { deepOnes: { [HERE]: 5 } };
const SLAY = `slay 1 ${HERE}`;
const holding = (...hand) => ({ you: { hand } });
const carrying = (item, you) => ({ you: { items: [item], ...you } });
const traitor = (card, you) => ({ you: { revealed: 'hybrid', hand: [card], ...you } });
const playing = (character, you) => ({ you: { character, feat: true, ...you } });
const revealing = (character, you) => ({
  you: { character, loyalty: ['hybrid'], ...you },
  titles: { captain: '1', keeper: '1' },
});
const REVEAL = '0: reveal hybrid';

/** Seat 0 accuses seat 2, against a target of 8; the chaos cards make the total. */
function accusing(total, you = {}, spec = {}) {
  const chaos = {
    4: ['I2', 'O2'],
    5: ['I3', 'O2'],
    6: ['I4', 'O2'],
    8: ['I4', 'O4'],
    9: ['I5', 'O4'],
  }[total];
  return {
    you: { space: 'captains-cabin', ...you },
    titles: { captain: '0', keeper: '0' },
    ...spec,
    decks: { chaos, ...spec.decks },
  };
}
const ACCUSE = ['0: useSpace captains-cabin', '0: chooseSeat 2'];

/** A mythos card that ends in a quiet icon and `ritual 1`, which `QUIET` tells. */
function drawing(card, spec = {}) {
  const top = [card.id ?? card, ...(spec.decks?.mythos ?? [])];
  return {
    step: 'mythos',
    extraCards: card.id && { mythos: [card] },
    ...spec,
    decks: { ...spec.decks, mythos: top },
  };
}
const QUIET = 'activate dagon; spawn 2 deep; ritual 1';
const suffering = (effects, spec) =>
  drawing(
    mythos('blow', {
      crisis: { type: 'skillCheck', target: 40, supporting: ['lore'], pass: [], fail: effects },
    }),
    spec,
  );
const STRUCK = [{ type: 'defeatYou' }];
const SWEPT = [{ type: 'defeatAll', victims: ['passengers'], place: 'deck' }];

// prettier-ignore
const SKILL_CARDS = [
  ['Coordinated Effort', ['0: playCard I1', '0: chooseSeat 2', '2: move bridge'], '2 acts +1; 2 to bridge', { ...holding('I1'), others: [{}, { revealed: 'hybrid' }] }],
  ['Nothing to Hide', [...ACCUSE, '0: react nothingToHide I3', ['0: contribute', ['I2']]], 'jail 2', accusing(6, { hand: ['I3', 'I2'] })],
  ['Inspiring Speech', ['0: playCard I5'], '+1 sanity', { ...holding('I5'), rolls: [3] }],
  ['Inspiring Speech', ['0: playCard I5'], '-1 sanity', { ...holding('I5'), rolls: [2] }],
  ['Shrivelling', ['0: playCard L1'], 'slay 1 water-8', { you: { hand: ['L1'], mythos: ['M62'] }, deepOnes: { 'water-8': 1 }, rolls: [4] }],
  ['Shrivelling', ['0: playCard L1'], 'miss', { ...holding('L1'), ...FOES, rolls: [3] }],
  ['Shrivelling', ['0: playCard L1'], 'miss', { ...holding('L1'), others: [{ revealed: 'hybrid', space: 'bridge' }], rolls: [5] }],
  ['Shrivelling', ['0: playCard L1'], 'defeat 1', { ...holding('L1'), others: [{ revealed: 'hybrid', space: 'bridge' }], rolls: [6] }],
  ['Lesser Banishment', ['0: playCard L3', '0: chooseSpace water-1'], '2 from deck-1 to water-1', { ...holding('L3'), deepOnes: { 'deck-1': 2 } }],
  ['Forced Learning', [...ACCUSE, '0: react forcedLearning L5 will', ['0: contribute', ['W2']]], 'jail 2', accusing(6, { hand: ['L5', 'W2'] })],
  ['Watch and Learn', ['0: playCard O1', ['0: draw', ['influence', 'lore']]], '0 draws 2', holding('O1')],
  ['Keen Insight', ['0: attack', '1: react keenInsight O3 -2'], 'miss', { others: [{ hand: ['O3'] }], ...FOES, rolls: [5] }],
  ['Preparation', [...ACCUSE, '0: react preparation O5'], '', accusing(8, { hand: ['O5'] })],
  ['Combat Training', ['0: chooseOption 0', '1: react combatTraining S1'], 'activate deepOnes; miss; ritual 1',
    drawing(mythos('raid', { activate: 'deepOnes' }), { you: { space: 'bridge' }, others: [{ hand: ['S1'] }], deepOnes: { bridge: 1 }, rolls: [8, 1] })],
  ['Rampage', ['0: playCard S3'], each(4, SLAY), { ...holding('S3'), ...FOES }],
  ['Rampage', ['0: playCard S3', '0: chooseItem six-shooter'], each(3, SLAY), { ...carrying('six-shooter', { hand: ['S3'] }), ...FOES, rolls: [2, 2, 2] }],
  ['Rampage', ['0: playCard S3', '0: fightUnarmed', '0: decline'], SLAY, { ...holding('S3'), ...FOES }],
  ['Shrug It Off', ['0: react shrugItOff S5'], `prevented; ${QUIET}`, suffering(STRUCK, holding('S5'))],
  ['Persistence', ['0: playCard W1', ['0: discard', ['I1', 'I2']], '0: draw ["lore","lore"]'], '0 discards 2; 0 draws 2', holding('W1', 'I1', 'I2')],
  ['Determination', [...ACCUSE, '0: react determination W3 2', '0: react determination W4 2'], 'jail 2', accusing(4, { hand: ['W3', 'W4'] })],
  ['Determination', [...ACCUSE, '0: react determination W3 -2'], '', accusing(9, { hand: ['W3'] })],
  ['True Grit', ['0: playCard W5'], '0 acts +2', holding('W5')],
  ['Reinforcements', ['0: playCard T1'], 'spawn 1 deep', { ...traitor('T1'), deepOnes: { deep: 2 } }],
  ['Reinforcements', ['0: playCard T1', '0: chooseSpace water-6'], 'spawn 1 deep; dagon to water-6; hydra to water-6; 4 from deep to water-6', { ...traitor('T1'), deepOnes: { deep: 3 } }],
  ['Call to Action', ['0: playCard T2', '0: activateAll'], each(2, '1 from deck-1 to bridge'), { ...traitor('T2', { space: 'deck-1' }), deepOnes: { 'deck-1': 2, 'water-2': 2 } }],
  ['Call to Action', ['0: playCard T2', '0: activate water-2'], '1 from water-2 to deck-2', { ...traitor('T2', { space: 'deck-1' }), deepOnes: { 'deck-1': 2, 'water-2': 2 } }],
  ['Siren Song', ['0: playCard T3'], 'risk', traitor('T3')],
  ['Ransack', ['0: playCard T4'], '-1 sanity', traitor('T4', { space: 'chapel' })],
  ['Ransack', ['0: playCard T4'], '-1 food', traitor('T4', { space: 'galley' })],
  ['Ransack', ['0: playCard T4'], '-1 fuel', traitor('T4', { space: 'boiler-room' })],
  ['Perform Rites', ['0: playCard T5', '0: chooseOption 0'], 'activate hydra; damage bridge; activate dagon; spawn 2 deep', { ...traitor('T5'), monarchs: { hydra: 'water-1' } }],
  ['Perform Rites', ['0: playCard T5', '0: chooseOption 1'], 'activate dagon; spawn 2 deep; activate hydra; damage bridge', { ...traitor('T5'), monarchs: { hydra: 'water-1' } }],
];

const use = (item) => `0: use item ${item}`;
const NEARBY = { passengers: { 'deck-5': 2, 'deck-1': 1 } };

// prettier-ignore
const ITEMS = [
  ['six-shooter', [use('six-shooter')], SLAY, { ...carrying('six-shooter'), ...FOES, rolls: [2] }],
  ['six-shooter', [use('six-shooter')], 'miss', { you: { items: ['six-shooter', 'kitchen-knife'] }, ...FOES, rolls: [1] }],
  ['repeating-rifle', [use('repeating-rifle')], 'slay 1 deck-5', { ...carrying('repeating-rifle'), deepOnes: { [HERE]: 1, 'deck-5': 1, bridge: 1 }, rolls: [3] }],
  ['repeating-rifle', [use('repeating-rifle')], 'miss', { ...carrying('repeating-rifle'), deepOnes: { galley: 1 }, rolls: [2] }],
  ['pocket-pistol', [use('pocket-pistol'), '0: react weaponReroll'], SLAY, { ...carrying('pocket-pistol'), ...FOES, rolls: [3, 4] }],
  ['shotgun', [use('shotgun'), '0: attack cargo-hold 1'], 'defeat 1', { ...carrying('shotgun'), others: [{ revealed: 'hybrid' }], deepOnes: { [HERE]: 2 }, rolls: [3] }],
  ['shotgun', [use('shotgun')], 'miss', { ...carrying('shotgun'), deepOnes: { [HERE]: 2 }, rolls: [1] }],
  ['almanac', ['0: attack', '1: react addObservation almanac O2'], SLAY, { others: [{ items: ['almanac'], hand: ['O2'] }], ...FOES, rolls: [2] }],
  ['book-of-dagon', [use('book-of-dagon'), '0: chooseSpace deck-5'], '5 from cargo-hold to deck-5; 0 acts +1', { ...carrying('book-of-dagon'), ...FOES }],
  ['elder-sign-amulet', ['0: playCard L1', '0: attack bridge deepOne', '0: react repeatLore'], 'slay 1 bridge; slay 1 galley',
    { ...carrying('elder-sign-amulet', { hand: ['L1'] }), deepOnes: { bridge: 1, galley: 1 } }],
  ['jam-tin-grenade', [use('jam-tin-grenade'), '0: chooseSpace deck-5'], '0 loses jam-tin-grenade; slay 2 deck-5; defeat 1; passenger deck-5; passenger deck-5',
    { ...carrying('jam-tin-grenade'), others: [{ space: 'deck-5' }], deepOnes: { 'deck-5': 2 }, ...NEARBY }],
  ['jam-tin-grenade', [use('jam-tin-grenade'), '0: chooseSpace galley'], '0 loses jam-tin-grenade; damage galley', carrying('jam-tin-grenade')],
  ['jam-tin-grenade', [use('jam-tin-grenade'), '0: chooseSpace galley'], '0 loses jam-tin-grenade', { ...carrying('jam-tin-grenade'), damage: { galley: 'structural-influence' } }],
  ['kitchen-knife', ['0: attack'], SLAY, { ...carrying('kitchen-knife'), ...FOES, rolls: [3] }],
  ['kitchen-knife', ['0: playCard S3'], `${SLAY}; miss; ${each(2, SLAY)}`, { ...carrying('kitchen-knife', { hand: ['S3'] }), ...FOES, rolls: [3, 2] }],
  ['lucky-ring', [...ACCUSE, '0: react luck'], 'taint 2; jail 2', accusing(6, { items: ['lucky-ring'] })],
  ['lucky-ring', [...ACCUSE, '0: react luck'], '', accusing(5, { items: ['lucky-ring'] })],
  ['plimsolls', [use('plimsolls'), '0: chooseSpace deck-5'], '0 to deck-5; 0 acts +1', carrying('plimsolls')],
  ['speaking-trumpet', [use('speaking-trumpet')], 'rescue 1 deck-3; rescue 1 deck-1; rescue 2 deck-5',
    { ...carrying('speaking-trumpet', { space: 'deck-3' }), passengers: { 'deck-3': 1, 'deck-1': 1, 'deck-5': 2, 'deck-7': 1 } }],
  ['starbuck', [use('starbuck')], `${SLAY}; 0 acts +1`, { ...carrying('starbuck'), ...FOES, rolls: [4] }],
  ['starbuck', ['0: react saveYourself'], `0 loses starbuck; prevented; ${QUIET}`, suffering(STRUCK, carrying('starbuck'))],
  ['tool-kit', [use('tool-kit')], 'repair cargo-hold', { ...carrying('tool-kit'), damage: { [HERE]: 'structural-influence' } }],
  ['travel-pharmacy', ['0: react savePassenger travel-pharmacy food', '0: react savePassenger travel-pharmacy item'],
    `passenger deck-1; -1 food; rescue 1 deck-5; 0 loses travel-pharmacy; rescue 1 deck-5; ${QUIET}`, suffering(SWEPT, { ...carrying('travel-pharmacy'), ...NEARBY })],
];

const RAID = mythos('raid', { activate: 'deepOnes' });

// prettier-ignore
const KEPT_CARDS = [
  ['M03', ['0: chooseOption 0', '1: react barricade'], 'activate deepOnes; 1 loses M03; 1 from water-1 to deck-1; damage chapel; ritual 1',
    drawing(RAID, { others: [{ mythos: ['M03'] }], deepOnes: { 'water-1': 1, 'deck-2': 1, chapel: 2 } })],
  ['M48', ['0: use mythos M48'], `${SLAY}; 0 loses M48; ritual 1; ritual 2`, { you: { mythos: ['M48'] }, ...FOES, rolls: [6] }],
  ['M48', ['0: use mythos M48'], '', { you: { mythos: ['M48'] }, ...FOES, rolls: [5] }],
  ['M62', [], `passenger deck-1; -1 sanity; 1 loses M62; passenger deck-1; ${QUIET}`, suffering(SWEPT, { others: [{ mythos: ['M62'] }], passengers: { 'deck-1': 2 } })],
  ['M66', [...ACCUSE, ['0: contribute', ['I1']]], '', accusing(8, { mythos: ['M66'], hand: ['I1'] }, { decks: { treachery: ['T2'] } })],
  ['M66', ACCUSE, 'jail 2', accusing(8, { mythos: ['M66'], hand: ['I1'] })],
  ['M66', ['0: use mythos M66', ['0: contribute', ['L4']]], '0 loses M66', { you: { mythos: ['M66'], hand: ['L4'] }, decks: { chaos: ['L5', 'W5'], treachery: ['T1'] } }],
  ['M66', ['0: use mythos M66', ['0: contribute', ['L4']]], '-1 sanity', { you: { mythos: ['M66'], hand: ['L4'] }, decks: { chaos: ['L5', 'W5'], treachery: ['T2'] } }],
  ['M68', ACCUSE, '', accusing(8, {}, { others: [{ mythos: ['M68'] }] })],
  ['M68', ACCUSE.slice(0, 1), 'jail 2', accusing(8, {}, { others: [{ mythos: ['M68'], space: 'brig' }] })],
  ['M68', [...ACCUSE, '0: react preparation', ['0: contribute', ['I4', 'O4']]], 'jail 2', accusing(4, { mythos: ['M68'], hand: ['O5', 'I4', 'O4'] })],
  ['flesh-ward', [], `prevented; 0 loses flesh-ward; -1 sanity; ${QUIET}`, suffering(STRUCK, { you: { spells: ['flesh-ward'], space: 'sick-bay' }, rolls: [4] })],
  ['flesh-ward', ['0: react shrugItOff'], `prevented; ${QUIET}`, suffering(STRUCK, { you: { spells: ['flesh-ward'], hand: ['S5'] } })],
  ['revelation-of-script', [...ACCUSE, '0: react revelation revelation-of-script influence'], '0 loses revelation-of-script; -1 sanity; jail 2',
    accusing(5, { spells: ['revelation-of-script'] }, { decks: { influence: ['I3'] }, rolls: [3] })],
  ['revelation-of-script', [...ACCUSE, '0: react revelation revelation-of-script treachery'], '0 loses revelation-of-script',
    accusing(9, { spells: ['revelation-of-script'] }, { decks: { treachery: ['T3'] }, rolls: [4] })],
];

const ability = (character) => `0: use ability ${character}`;
const feat = (character) => `0: use feat ${character}`;
const OATH = { ...playing('ishmael', { hand: ['L2'] }), monarchs: { hydra: 'water-3' } };

// prettier-ignore
const CHARACTERS = [
  ['Deck Chief', [ability('arjun'), '0: chooseSpace deck-8'], '0 to deck-8; 0 acts +1', playing('arjun')],
  ['Self Sacrifice', ['0: react selfSacrifice partial'], 'defeat 0; -1 food; activate dagon; spawn 2 deep; travel 1', drawing('M20', playing('arjun'))],
  ['Self Sacrifice', ['1: chooseOption 0', '0: react selfSacrifice pass', '0: react shrugItOff'], 'prevented; ritual 1; activate deepOnes; spawn 2 deep; travel 1',
    drawing('M46', { ...playing('arjun', { hand: ['S5'] }), titles: { keeper: '1' } })],
  ['arjun reveals', [REVEAL], 'travel 0', { ...revealing('arjun'), tracks: { travel: 3 } }],
  ['Predictive Analytics', ['0: takeCard lull'], `0 sees 2 mythos; ${QUIET}`, drawing('M11', { you: { character: 'beatrice' }, extraCards: { mythos: [mythos('lull')] }, decks: { mythos: ['lull'] } })],
  ['Perfect Number', ['0: use item six-shooter', '0: react perfectNumber 2'], SLAY, { ...playing('beatrice', { items: ['six-shooter'] }), ...FOES, rolls: [1] }],
  ['beatrice reveals', [REVEAL, ['0: chooseSpaces', ['water-2', 'water-4', 'water-6', 'water-8']]], 'spawn 1 water-2; spawn 1 water-4; spawn 1 water-6; spawn 1 water-8', revealing('beatrice')],
  ['Fortunate Son', ['0: attack', '0: react fortunateSon I1', '0: react fortunateSon I2'], SLAY, { ...playing('edmund', { hand: ['I1', 'I2'] }), ...FOES, rolls: [1, 1, 4] }],
  ['Uncanny Fortune', ['1: react uncannyFortune'], QUIET, drawing('M50', { others: [{ character: 'edmund', feat: true }], extraCards: { mythos: [mythos('lull')] }, decks: { mythos: ['lull'] } })],
  ['edmund reveals', [REVEAL], '-2 food', { ...revealing('edmund'), decks: { mythos: ['M69', 'M20'] } }],
  ['edmund reveals', [REVEAL, '0: chooseOption 0'], '-1 sanity', { ...revealing('edmund'), decks: { mythos: ['M48'] } }],
  ['edmund reveals', [REVEAL, '0: chooseOption 0'], '-1 souls; jail 0; captain 2', { ...revealing('edmund'), decks: { mythos: ['M43'] } }],
  ['First Oath of Dagon', [ability('ishmael')], '0 discards 1; hydra to deep', { ...OATH, rolls: [5] }],
  ['First Oath of Dagon', [ability('ishmael'), '0: chooseSpace water-5'], '0 discards 1; hydra to water-5', { ...OATH, rolls: [4] }],
  ['Deep One Ancestry', [feat('ishmael'), '0: chooseSeat 1'], '', playing('ishmael')],
  ['ishmael reveals', [REVEAL], 'damage galley; 1 from galley to boiler-room', { ...revealing('ishmael', { space: 'galley' }), deepOnes: { galley: 2, bridge: 1 } }],
  ['Quick Draw', [ability('jamie')], `${SLAY}; 0 acts +1`, { ...playing('jamie', { items: ['six-shooter'] }), ...FOES, rolls: [2] }],
  ['Arrest Order', [feat('jamie')], 'jail 2', { ...playing('jamie'), others: [{ space: 'bridge' }, { revealed: 'hybrid' }] }],
  ['jamie reveals', [REVEAL], 'defeat 1; passenger deck-5; passenger deck-5', { ...revealing('jamie', { space: 'deck-5' }), others: [{ space: 'deck-5' }], ...NEARBY }],
  ['Jury Rigger', ['0: useSpace boiler-room', '0: react juryRigger'], '0 discards 1; travel 1; damage bridge; travel 2', { ...playing('jeanne', { space: 'boiler-room', hand: ['S4'] }), rolls: [8, 1] }],
  ['Full Steam Ahead', [feat('jeanne')], '-1 fuel; travel 1; travel 2', { ...playing('jeanne', { space: 'boiler-room' }), deepOnes: { 'boiler-room': 1 }, damage: { 'boiler-room': 'structural-influence' } }],
  ['jeanne reveals', [REVEAL, '0: chooseSpace galley'], 'damage galley', revealing('jeanne')],
  ['Experienced', [...ACCUSE, '0: react experienced O4'], 'jail 2', accusing(4, { character: 'keilani', hand: ['O4', 'W1'] })],
  ['Unconventional Leader', ['0: replaceCrisis souls'], `-1 souls; ${QUIET}`, drawing('M26', playing('keilani'))],
  ['keilani reveals', [REVEAL], '-1 sanity', revealing('keilani')],
  ['Scavenger', [ability('samira'), '0: accept', '0: offer almanac 2'], '0 gains shotgun; 2 gains almanac', { ...playing('samira', { items: ['almanac'] }), decks: { items: ['shotgun'] } }],
  ['Well Equipped', [...ACCUSE, '0: react wellEquipped 2'], 'jail 2', accusing(6, { character: 'samira', feat: true, items: ['shotgun', 'tool-kit'] })],
  ['samira reveals', [REVEAL, '0: chooseItem tool-kit'], '0 gains tool-kit', { ...revealing('samira'), others: [{ items: ['shotgun', 'tool-kit'] }] }],
  ['Healing Words', ['1: react healingWords L1'], `prevented; ${QUIET}`, suffering(STRUCK, { others: [{ character: 'svetlana', space: 'brig', hand: ['L1'] }] })],
  ['Medical Intervention', ['0: react medicalIntervention'], `prevented; ${QUIET}`, suffering(STRUCK, playing('svetlana'))],
  ['Medical Intervention', ['0: react medicalIntervention'], `prevented; ${QUIET}`, suffering([{ type: 'defeatPassenger', place: 'supply' }], playing('svetlana'))],
  ['svetlana reveals', [REVEAL, '0: chooseSpace supply'], 'passenger supply', { ...revealing('svetlana'), ...NEARBY }],
  ['Occult Training', [ability('william')], '0 sees 1 spells; 0 acts +1', playing('william')],
  ['Quick Cast', [feat('william'), '0: use title keeper'], 'cast raise-the-dead; -1 sanity; +2 souls; 0 acts +1; 0 sees 2 spells; cast feed-the-mind; -1 food; +2 sanity',
    { ...playing('william'), decks: { spells: ['raise-the-dead', 'feed-the-mind'] } }],
  ['william reveals', [REVEAL, '0: chooseOption 4'], 'ritual 2; ritual 3', { ...revealing('william'), tracks: { ritual: 1 } }],
  ['william reveals', [REVEAL, '0: chooseOption 0'], 'ritual 1', { ...revealing('william'), tracks: { ritual: 3 } }],
];

export const ABILITY_RESULTS = [...SKILL_CARDS, ...ITEMS, ...KEPT_CARDS, ...CHARACTERS];
