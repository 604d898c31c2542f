/** A timer that is set again and again, and starts anew only when its key or its length changes. */
export class Alarm {
  private set: { key: unknown; ms: number; timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(private readonly action: () => void) {}

  /** With `null` it is held off. */
  keep(key: unknown, ms: number | null): void {
    if (this.set && this.set.key === key && this.set.ms === ms) return;
    if (this.set) clearTimeout(this.set.timer);
    // Timers are not part of the language. Where there are none, nothing happens by itself.
    const runs = ms !== null && typeof setTimeout === 'function';
    this.set = runs ? { key, ms, timer: setTimeout(this.action, ms) } : undefined;
  }
}
