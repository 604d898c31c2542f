/** Whom a request is from, for the limits on an address. */
import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** An address, with or without the length of a prefix. */
export function isNetwork(text: unknown): boolean {
  if (typeof text !== 'string') return false;
  const [, address = '', bits = '0'] = /^([^/%]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIPv6(address) ? 128 : 32);
}

/** Gives a test of whether an address lies in one of these networks. */
function within(networks: readonly string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const network of networks) {
    const [address = '', bits] = network.split('/');
    if (bits === undefined) list.addAddress(address, familyOf(address));
    else list.addSubnet(address, Number(bits), familyOf(address));
  }
  return (address) => isIP(address) !== 0 && list.check(address, familyOf(address));
}

const isLoopback = within(['127.0.0.0/8', '::1']);

/** Some proxies add a port, and a server on `::` sees IPv4 addresses in IPv6's form. */
const bare = (address = ''): string =>
  address
    .trim()
    .replace(/^\[(.*)\](:\d+)?$/, '$1')
    .replace(/^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(:\d+)?$/i, '$1');

/** Every home has a /64 of IPv6 to itself, so the other half of an address costs nothing. */
function subscriberOf(address: string): string {
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

/** Gives the key under which a request counts, or `undefined` if it comes from this machine. */
export function createAddressReader(
  trustedProxies: readonly string[],
): (request: IncomingMessage) => string | undefined {
  const isTrusted = within(trustedProxies);
  return ({ socket, headers }) => {
    // Each proxy appends whom it heard from, so only the end of the list is not the client's word.
    const hops = String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .filter((hop) => hop.trim());
    let address = bare(socket.remoteAddress);
    while (hops.length > 0 && isTrusted(address)) address = bare(hops.pop());
    const isOwn = isLoopback(address) || (address !== '' && address === bare(socket.localAddress));
    return isOwn ? undefined : subscriberOf(address);
  };
}
