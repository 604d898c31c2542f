import { chromium } from 'playwright-core';
import { chromiumPath } from './needs';

/**
 * The address bar's hidden pages cost a CPU second in each browser context. Chromium reads only the
 * last `--disable-features`, so the rest are those that Playwright turns off itself.
 */
const FEATURES_OFF = `WebUIOmniboxPopup WebUIOmniboxAimPopup
  AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
  DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
  MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding
  SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning`.split(/\s+/);

export function launchChromium() {
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      `--disable-features=${FEATURES_OFF}`,
    ],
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
