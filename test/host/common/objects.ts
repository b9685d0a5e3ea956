// The object helpers of `foundry.utils`. The server shares them, so that both sides merge an update alike.

export const isPlain = (value) => typeof value === "object" && value !== null && value.constructor?.name === "Object";

export const isEmpty = (value) => !value || (value.size ?? Object.keys(value).length) === 0;

/** Copies arrays and plain objects. Anything else, such as a document, is kept by reference. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key in value) copy[key] = deepClone(value[key]);
  return copy;
}

export function getProperty(object, path) {
  if (object && path in object) return object[path];
  return path.split(".").reduce((value, key) => value?.[key], object);
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((parent, key) => (parent[key] ??= {}), object)[last] = value;
}

/** Dots expand at every depth, which is why a UUID cannot be a key in stored data. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function flattenObject(object) {
  const entries = Object.entries(object).flatMap(([key, value]) =>
    isPlain(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
      : [[key, value]],
  );
  return Object.fromEntries(entries);
}

export function mergeObject(original, other = {}, { inplace = true, performDeletions = false } = {}) {
  const target = inplace ? original : deepClone(original);
  // A dotted key on the left would shadow its nested twin from the right.
  for (const path of Object.keys(target).filter((key) => key.includes("."))) {
    setProperty(target, path, target[path]);
    delete target[path];
  }
  return merge(target, expandObject(other), performDeletions);
}

/** Applies an expanded update in place: objects merge, arrays are replaced, `-=key` deletes and `==key` replaces. */
export const applyChanges = (target, changes) => merge(target, changes, true);

function merge(target, changes, withOperators) {
  for (const [key, value] of Object.entries(changes)) {
    if (withOperators && key.startsWith("-=")) delete target[key.slice(2)];
    else if (withOperators && key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlain(value)) target[key] = merge(isPlain(target[key]) ? target[key] : {}, value, withOperators);
    else target[key] = deepClone(value);
  }
  return target;
}

/** The part of an expanded update that would change `source`. */
export function diffObject(source, changes) {
  const diff = {};
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    if (key.startsWith("-=")) {
      if (key.slice(2) in source) diff[key] = null;
    } else if (isPlain(value) && isPlain(source[key])) {
      const inner = diffObject(source[key], value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (JSON.stringify(value) !== JSON.stringify(source[key])) diff[key] = value;
  }
  return diff;
}

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16) {
  return Array.from({ length }, () => ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)]).join("");
}
