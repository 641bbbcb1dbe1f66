/** Texts in the browser's storage. A sandboxed frame has none, and any storage may be full. */

/**
 * @template T
 * @param {(storage: Storage) => T} work
 */
function attempt(work) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

export class StoredTexts {
  #prefix;
  #limit;

  /**
   * @param {string} name It includes the version of the texts' format.
   * @param {number} limit Of characters in all, since the host's own data shares the storage.
   */
  constructor(name, limit) {
    this.#prefix = `ipymines/${name}/`;
    this.#limit = limit;
  }

  /** In the order of their names. @returns {Map<string, string>} */
  all() {
    const keys = attempt(Object.keys) ?? [];
    const names = keys.flatMap((key) =>
      key.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : [],
    );
    return new Map(names.sort().map((name) => [name, this.get(name) ?? ""]));
  }

  /** @param {string} name */
  get(name) {
    return attempt((storage) => storage.getItem(this.#prefix + name)) ?? undefined;
  }

  /**
   * Store a text, and say whether that worked. At the limit, the first names make room.
   * @param {string} name
   * @param {string} text
   */
  set(name, text) {
    let room = this.#limit - text.length;
    if (room < 0 || !attempt((storage) => [storage.setItem(this.#prefix + name, text)]))
      return false;
    for (const [other, { length }] of [...this.all()].reverse()) {
      if (other !== name) room -= length;
      if (other !== name && room < 0) this.delete(other);
    }
    return true;
  }

  /** @param {string} name */
  delete(name) {
    attempt((storage) => storage.removeItem(this.#prefix + name));
  }
}
