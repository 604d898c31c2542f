// Made from locales/en/guide.json by `npm run messages`. Edit that file, not this one.
import { catalogue } from '../../text/catalogue';

export const say = /* @__PURE__ */ catalogue('guide', {
  'contents': "Contents",
  'cards': "All cards",
  'search': "Search by name or text",
  'kind': "Kind of card",
  'kind.all': "Every kind",
  'found': (p: { count: number }) => (p.count === 0 ? "No card has all of those words." : p.count === 1 ? `${p.count} card` : `${p.count} cards`),
  'more': "Show more",
});
