/** Makes the pictures in docs/images: `npm run screenshots`, or `npm run screenshots -- finspan`. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { DESKTOP, openDealt, PHONE, servePage } from './harness';

const UPNG = createRequire(import.meta.url)('@pdf-lib/upng').default;
const FOLDER = new URL('../../docs/images/', import.meta.url);
const COLOURS = 256;

/** A palette makes the file about a third of the size. */
function shrunk(png) {
  const image = UPNG.decode(png);
  return Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, COLOURS));
}

const named = process.argv.slice(2);
mkdirSync(FOLDER, { recursive: true });
for (const game of named.length > 0 ? named : ['finspan', 'unfathomable', 'abyss']) {
  const { SCREENSHOTS } = await import(`./${game}-games.ts`);
  const site = await servePage(new URL(`./${game}-page.ts`, import.meta.url));
  try {
    for (const { name, phone, setup, pose } of SCREENSHOTS) {
      const device = phone ? { ...PHONE, deviceScaleFactor: 2 } : DESKTOP;
      const page = await openDealt(site, setup(), { ...device, reducedMotion: 'reduce' });
      await pose?.(page);
      const png = shrunk(await page.locator('main').screenshot());
      writeFileSync(new URL(`${name}.png`, FOLDER), png);
      console.log(`docs/images/${name}.png: ${Math.round(png.length / 1000)} kB`);
      await page.close();
    }
  } finally {
    await site.stop();
  }
}
