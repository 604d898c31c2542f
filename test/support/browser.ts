import { chromium } from 'playwright-core';
import { chromiumPath } from './needs';

export function launchChromium() {
  return chromium.launch({
    executablePath: chromiumPath,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
  });
}

/** Collects what a page reports as an error, for a test to expect none. */
export function watchErrors(page) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  return errors;
}
