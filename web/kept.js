// What the browser keeps for itself. Where storage is refused, it lasts as long as the page.

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {T}
 */
export function kept(name, usual) {
  try {
    return JSON.parse(unstored.get(name) ?? localStorage.getItem(`hanpan.${name}`) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  try {
    localStorage.setItem(`hanpan.${name}`, JSON.stringify(value));
  } catch {
    unstored.set(name, JSON.stringify(value));
  }
}
