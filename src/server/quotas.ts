/** How many connections one address may hold, and how many matches it may create. */
import type { IncomingMessage } from 'node:http';
import { createAddressReader } from './addresses';
import type { Connection, Insides } from './insides';
import type { Settings } from './options';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

export class Quotas {
  private readonly read: ReturnType<typeof createAddressReader>;
  /** A request's socket forgets its address as it closes, while a connection may live on. */
  private readonly addresses = new WeakMap<IncomingMessage, string | undefined>();
  private readonly connections = new Map<string, number>();
  /** An address's hour begins with its first match. The oldest come first. */
  private readonly hours = new Map<string, { ends: number; matches: number }>();

  constructor(private readonly settings: Settings) {
    this.read = createAddressReader(settings.trustedProxies);
  }

  /** Counts a new match, or says why there may be none. */
  spendMatch(request: IncomingMessage): string | undefined {
    const { matchesPerHour } = this.settings;
    const address = this.addressOf(request);
    if (address === undefined || matchesPerHour === Infinity) return undefined;
    const now = performance.now();
    for (const [each, { ends }] of this.hours) {
      if (ends > now) break;
      this.hours.delete(each);
    }
    const hour = this.hours.get(address) ?? { ends: now + HOUR_MS, matches: 0 };
    this.hours.set(address, hour);
    hour.matches += 1;
    if (hour.matches <= matchesPerHour) return undefined;
    const minutes = Math.ceil((hour.ends - now) / MINUTE_MS);
    return `Too many new matches from your address: the limit is ${matchesPerHour} an hour. Try again in ${minutes} min.`;
  }

  guardConnections({ engine, engineOptions }: Insides): void {
    const limit = this.settings.connectionsPerAddress;
    const held = (address: string): number => this.connections.get(address) ?? 0;
    const hostsOwn = engineOptions.allowRequest;
    engineOptions.allowRequest = (request, answer) => {
      const address = this.addressOf(request);
      if (address !== undefined && held(address) >= limit) {
        answer(`Too many connections from your address: the limit is ${limit}.`, false);
      } else if (hostsOwn) hostsOwn(request, answer);
      else answer(null, true);
    };
    engine.on('connection', (connection: Connection) => {
      const address = this.addressOf(connection.request);
      if (address === undefined) return;
      this.connections.set(address, held(address) + 1);
      connection.once('close', () => {
        if (held(address) > 1) this.connections.set(address, held(address) - 1);
        else this.connections.delete(address);
      });
      // Handshakes that arrive together are all allowed before the first is counted.
      if (held(address) > limit) connection.onClose('too many connections');
    });
  }

  private addressOf(request: IncomingMessage): string | undefined {
    if (!this.addresses.has(request)) this.addresses.set(request, this.read(request));
    return this.addresses.get(request);
  }
}
