/** `npm run messages`: writes each English file of `locales/en` as a typed module. */
import { writeFileSync } from 'node:fs';
import { compiledModules } from './compile-messages';

for (const [path, code] of compiledModules()) writeFileSync(path, code);
