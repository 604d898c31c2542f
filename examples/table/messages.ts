// Made from locales/en/app.json by `npm run messages`. Edit that file, not this one.
import { catalogue } from '../../src/text/catalogue';

export const say = /* @__PURE__ */ catalogue('app', {
});
