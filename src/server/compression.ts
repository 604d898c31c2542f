/**
 * WebSocket's standard compression, in which a message may refer to those before it. A view is much
 * like the last one, so little of it is left.
 */
import { DeflateRaw } from 'minizlib';
import { constants, inflateRawSync } from 'node:zlib';
import type { Connection, Deflater, Insides, Transport } from './insides';

/** The largest window that deflate has, 32 KB. It holds any view of our games. */
const WINDOW_BITS = 15;

/** The four bytes that end a flush, which RFC 7692 leaves off a message. */
const TRAILER_BYTES = 4;

/** A message under this size is kept beside the last, so that a ping does not push a view out. */
const SMALL_BYTES = 2048;

/** The end of what a socket has sent. Its buffer is reused, and grows only when it must. */
class Dictionary {
  private buffer = Buffer.alloc(0);
  private length = 0;

  constructor(private readonly most: number) {}

  get bytes(): Buffer {
    return this.buffer.subarray(0, this.length);
  }

  add(message: Buffer): void {
    const needed = Math.min(this.most, message.length + SMALL_BYTES);
    if (needed > this.buffer.length) {
      const larger = Buffer.allocUnsafeSlow(Math.min(this.most, needed + SMALL_BYTES));
      this.bytes.copy(larger);
      this.buffer = larger;
    }
    const { buffer } = this;
    const added = message.subarray(Math.max(0, message.length - buffer.length));
    const room = message.length < SMALL_BYTES ? buffer.length - added.length : 0;
    const kept = Math.min(this.length, room);
    buffer.copyWithin(0, this.length - kept, this.length);
    this.length = kept + added.copy(buffer, kept);
  }
}

/** By the size of their window, which each client may choose. */
const streams = new Map<number, DeflateRaw>();

/**
 * All sockets share a stream, which forgets one before it serves the next. `deflateRawSync` with a
 * `dictionary` would be plainer, but keeps a copy of it until a full collection: 150 MB under load.
 */
function deflateAfter(before: Buffer, message: Buffer, windowBits: number): Buffer {
  // minizlib hands all of these to Node, though its types leave the window out.
  const options = { level: 2, windowBits, flush: constants.Z_SYNC_FLUSH };
  const stream = streams.get(windowBits) ?? new DeflateRaw(options);
  streams.set(windowBits, stream);
  stream.reset();
  stream.write(before);
  // The client has this part already.
  stream.read();
  stream.write(message);
  return stream.read() ?? Buffer.alloc(0);
}

/**
 * `ws` keeps a zlib stream for each socket, of 270 KB, and goes to the thread pool twice a message.
 * A stream that has just been given the last message writes the same format, and only that message
 * need be kept.
 */
function deflateWithoutStream(deflater: Deflater): void {
  const { server_max_window_bits: windowBits = WINDOW_BITS } = deflater.params;
  const sent = new Dictionary(deflater.params.server_no_context_takeover ? 0 : 2 ** windowBits);
  deflater.compress = (data, isLast, done) => {
    const message = typeof data === 'string' ? Buffer.from(data) : data;
    const deflated = deflateAfter(sent.bytes, message, windowBits);
    sent.add(message);
    done(null, isLast ? deflated.subarray(0, -TRAILER_BYTES) : deflated);
  };
}

/** A client's messages are small, so each is asked to stand alone, and its 40 KB stream can go too. */
function inflateWithoutStream(deflater: Deflater): void {
  const maxOutputLength = deflater._maxPayload || undefined;
  const options = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 1024, maxOutputLength };
  const fragments: Buffer[] = [];
  deflater.decompress = (data, isLast, done) => {
    if (data.length > 0) fragments.push(data);
    // `done` reads the next frame, so a run of them would overflow the stack if it were called now.
    try {
      const whole = isLast && inflateRawSync(Buffer.concat(fragments.splice(0)), options);
      setImmediate(done, null, whole || Buffer.alloc(0));
    } catch (error) {
      setImmediate(done, error);
    }
  };
}

function dropStreams({ socket }: Transport): void {
  const deflater = socket?._extensions?.['permessage-deflate'];
  if (!deflater) return;
  deflateWithoutStream(deflater);
  inflateWithoutStream(deflater);
}

/** Leaves a host's own `perMessageDeflate` as it is. */
export function compress({ engine, engineOptions }: Insides): void {
  if (engineOptions.perMessageDeflate !== undefined) return;
  engineOptions.perMessageDeflate = { threshold: 256, clientNoContextTakeover: true };
  engine.on('connection', (connection: Connection) => {
    dropStreams(connection.transport);
    connection.on('upgrade', dropStreams);
  });
}
