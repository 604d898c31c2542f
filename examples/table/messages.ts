// Made from locales/en/app.json by `npm run messages`. Edit that file, not this one.
import { catalogue } from '../../src/text/catalogue';
import { read, type Text } from '../../src/text/phrase';

export const say = /* @__PURE__ */ catalogue('app', {
});
