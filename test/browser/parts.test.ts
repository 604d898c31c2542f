import { expect, onTestFinished, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { outOfSight, servePage, shoot } from './harness';
import { BY } from './player';

test.skipIf(lacksChromium())(
  'the boards’ parts are drawn whole beside each other, and take clicks',
  async () => {
    const site = await servePage(new URL('./parts-page.tsx', import.meta.url));
    onTestFinished(site.stop);
    const page = await site.open({});
    await shoot(page, 'parts', 0);
    for (const [part, inner] of [
      ['.fs-mat-part', '.fs-ocean'],
      ['.uf-ship-part', '.uf-map'],
      ['.fs-card-part', '.fs-card'],
    ]) {
      expect(await page.locator(`${part} ${inner}`).boundingBox()).toEqual(
        await page.locator(part).boundingBox(),
      );
    }
    expect(
      await outOfSight(page, '.fs-space, .fs-reef, .uf-dial, .uf-card-part, [data-target]'),
    ).toEqual([]);
    for (const [id, selector] of [
      ['green5', '[data-space=green5]'],
      ['bridge', '[data-spot="space:bridge"]'],
    ]) {
      await BY.mouse(page, selector);
      expect(await page.evaluate('clicked')).toBe(id);
    }
    expect(page.errors).toEqual([]);
  },
);
