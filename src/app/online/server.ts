import { useSyncExternalStore } from 'react';
import { TableApi, type About } from '../../tables/api-client';
import { isOutage } from '../problems';

const RETRY_MS = 2000;

/** Beside the page, where static files answer too: see `public/about`. */
export const api = new TableApi(new URL('.', location.href).href.replace(/\/$/, ''));

let about: About | undefined;
const listeners = new Set<() => void>();

/** Asks until the server answers, or proves to be no table server. */
export async function askServer(onAnswer?: () => void): Promise<void> {
  try {
    about = await api.about();
    for (const listener of listeners) listener();
    onAnswer?.();
  } catch (error) {
    if (isOutage(error)) setTimeout(() => void askServer(onAnswer), RETRY_MS);
  }
}

void askServer();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** What the table server offers, if the page has one behind it. */
export const useAbout = (): About | undefined => useSyncExternalStore(subscribe, () => about);
