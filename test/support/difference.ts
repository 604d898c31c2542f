const isScalar = (value) =>
  value === null ||
  typeof value === 'string' ||
  typeof value === 'boolean' ||
  Number.isFinite(value);

const isContainer = (value) =>
  Array.isArray(value) ||
  (typeof value === 'object' && value !== null && value.constructor === Object);

const show = (value) => (isContainer(value) ? JSON.stringify(value).slice(0, 200) : String(value));

/**
 * Where two values first differ, or where either is not plain JSON (`undefined`, `NaN`, a `Map`).
 * It is many times quicker than `expect`, which matters after every move of a long run.
 */
export function difference(a, b) {
  if (a === b && isScalar(a)) return undefined;
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) {
    return Object.is(a, b) ? `: ${show(a)} is not JSON` : `: ${show(a)} against ${show(b)}`;
  }
  if (Array.isArray(a)) {
    if (a.length !== b.length) return `: ${show(a)} against ${show(b)}`;
    for (let n = 0; n < a.length; n++) {
      const found = difference(a[n], b[n]);
      if (found) return `[${n}]${found}`;
    }
    return undefined;
  }
  for (const key in a) {
    const found = difference(a[key], b[key]);
    if (found) return `.${key}${found}`;
  }
  for (const key in b) if (!(key in a)) return `.${key}: nothing against ${show(b[key])}`;
  return undefined;
}

export function assertSame(a, b, complaint) {
  const found = difference(a, b);
  if (found) throw new Error(`${complaint}, at ${found}`);
}
