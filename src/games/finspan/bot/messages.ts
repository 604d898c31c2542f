// Made from locales/en/finspan-hints.json by `npm run messages`. Edit that file, not this one.
import { catalogue } from '../../../text/catalogue';
import { read, type Text } from '../../../text/phrase';

export const say = /* @__PURE__ */ catalogue('finspan-hints', {
  'worth': (p: { fish: Text; points: number }, r) => `${read(p.fish, r)} is worth ${p.points === 1 ? `${p.points} point` : `${p.points} points`}.`,
  'activates': (p: { fish: Text }, r) => `The diver activates ${read(p.fish, r)}.`,
  'bonuses': (p: { site: Text }, r) => `The diver collects the ${read(p.site, r)} site's bonuses.`,
  'payCards': "You will miss these cards least.",
  'payTokens': "Paying from here does least harm to the schools that you can still build.",
  'recover': (p: { fish: Text }, r) => `${read(p.fish, r)} is the most useful card to have back.`,
  'consume': (p: { fish: Text }, r) => `${read(p.fish, r)} scores as a consumed fish, at no cost.`,
  'moveSchool': "A space holds only one school, so this makes room for the next.",
  'skip': "Your ocean is better as it is.",
  'draw': "A card costs nothing to hold.",
  'endTurn': "Nothing is left to do this turn.",
  'newSchool': "It leads to a new school this turn.",
  'towardSchool': (p: { space: Text; lacking: number }, r) => `It builds toward a school at ${read(p.space, r)}, which then needs ${p.lacking} more young.`,
  'nearerSchool': "It brings your young nearer to a school.",
  'goal': (p: { points: number; goal: Text }, r) => `It adds ${p.points === 1 ? `${p.points} point` : `${p.points} points`} for this week's goal, ${read(p.goal, r)}.`,
  'gains': (p: { gains: Text }, r) => `The turn can bring you ${read(p.gains, r)}.`,
});
