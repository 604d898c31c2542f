import { CODE_HEADER } from './api';

const STATUSES = {
  badRequest: 400,
  badCards: 400,
  notYours: 403,
  notHost: 403,
  notOver: 403,
  noSuchTable: 404,
  changed: 409,
  tooSoon: 409,
  tooLarge: 413,
};

/** Koa sends the status and the header, and the message too because of `expose`. */
export function refuse(code: keyof typeof STATUSES, message: string): never {
  const headers = { [CODE_HEADER]: code };
  throw Object.assign(new Error(message), { status: STATUSES[code], headers, expose: true });
}
