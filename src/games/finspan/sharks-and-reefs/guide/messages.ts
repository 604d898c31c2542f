// Made from locales/en/sharks-and-reefs-guide.json by `npm run messages`. Edit that file, not this one.
import { catalogue } from '../../../../text/catalogue';

export const say = /* @__PURE__ */ catalogue('sharks-and-reefs-guide', {
  'reefs': "Sharks & Reefs: coral",
  'reefs.1': "Each dive site has a <b>reef</b>, just below the twilight bonus, with room for six coral. On every dive you may pay to add one coral there, even with no fish. Each coral scores 1 point, and is never spent or lost.",
  'reefs.2': "A blue coral costs an egg. The full reef scores 6 more.",
  'reefs.3': "A purple coral costs a young. The full reef scores 8 more.",
  'reefs.4': "A green coral costs a card from your hand. The full reef scores 5 more.",
  'reefs.5': "Each reef shows its price, its coral and its bonus. These three score 9, and 8 more for the full one.",
  'reefs.6': "Some fish have a <b>need</b>, shown as a number of coral beside the cost. Such a fish can go only in a dive site whose reef already has that many. If the coral has a colour, it must be that dive site.",
  'reefBenefits': "Sharks & Reefs: new benefits",
  'reefBenefits.1': "<b>Add a coral</b> for nothing, to the reef of the colour shown. With this pale icon you choose the reef.",
  'reefBenefits.2': "<b>Scatter</b> one of your schools into four young, on four different spaces. Each that joins two others forms a new school. If you have no school, gain one young instead.",
  'reefBenefits.3': "<b>Feed</b> a card from your hand to any of your fish that is longer. It scores 1 point.",
  'reefBenefits.4': "One fish with a need, and one with a second benefit.",
  'reefBenefits.5': "A <b>second benefit</b> follows the first if the reef of that fish’s own dive site has enough coral. Coral that you buy on a dive already counts for the fish below the reef.",
  'reefPlays': "Sharks & Reefs: further fish",
  'reefPlays.1': "Some abilities let you play a fish <b>for free</b>, often only one of a certain size or tag. You pay nothing, and it need not consume. Its zones, band and need still count, and its when-played ability works.",
  'reefPlays.2': "Others let you play a fish at its full cost <b>by a reef</b> with enough coral, in any row that the card allows. Neither kind takes a diver.",
});
