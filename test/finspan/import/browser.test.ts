import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { launchChromium } from '../../support/browser';
import { lacksChromium } from '../../support/needs';
import { CARDS, fixturePath } from './sample';

const entry = fileURLToPath(new URL('../../../src/entries/finspan/import.ts', import.meta.url));

describe.skipIf(lacksChromium())('in a browser', () => {
  test('files that the user picks give the same cards', async () => {
    const options = { entryPoints: [entry], bundle: true, write: false, globalName: 'importer' };
    const [{ text }] = buildSync({ ...options, platform: 'browser' }).outputFiles;
    const names = [
      'format-1.json',
      'community.json',
      'community.xlsx',
      'utf-16.tsv',
      'windows-1252.csv',
    ];
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.setContent('<input type="file" multiple>');
      await page.addScriptTag({ content: text });
      await page.setInputFiles('input', names.map(fixturePath));
      const sets = await page.$eval('input', ({ files }) =>
        Promise.all(
          [...files].map(
            async (file) => importer.parseFinspanCards(await file.arrayBuffer()).cards,
          ),
        ),
      );
      expect(sets).toEqual(names.map(() => CARDS));
    } finally {
      await browser.close();
    }
  });
});
