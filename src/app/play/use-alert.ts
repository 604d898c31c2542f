/** Calls a player back to a hidden tab, by its title and a chime. */
import type { Prompt } from 'bgio-fathom';
import { useEffect, useSyncExternalStore } from 'react';
import { useWords } from '../../react/words';
import { say } from '../messages';
import { settings } from '../settings';

/** Long enough for a board to answer a prompt that it takes by itself. */
const CHIME_DELAY_MS = 1000;
const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.18;

let audio: AudioContext | undefined;

// A page may make sound only once it has been used.
for (const gesture of ['click', 'keydown']) {
  addEventListener(gesture, () => void (audio ??= new AudioContext()).resume(), { once: true });
}

function chime(): void {
  if (!audio || !settings.sound.get()) return;
  for (const [n, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + n * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}

function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Sets the tab's title. `prompt` is the decision that waits for this player, if any. */
export function useAlert(title: string, prompt: Prompt | null): void {
  const t = useWords(say);
  const hidden = useSyncExternalStore(onVisibility, () => document.hidden);
  // A reaction window in which the player can only pass answers itself.
  const idle = prompt?.kind === 'react' && prompt.options.length === 1;
  const id = idle ? undefined : prompt?.id;
  const calling = hidden && id !== undefined;

  const shown = calling ? t('play.yourMove', { game: title }) : title;
  useEffect(() => void (document.title = shown), [shown]);

  // Not again for a player who has seen the prompt, and then leaves the tab.
  useEffect(() => {
    if (id === undefined || !document.hidden) return undefined;
    const timer = setTimeout(chime, CHIME_DELAY_MS);
    return () => clearTimeout(timer);
  }, [id]);
}
