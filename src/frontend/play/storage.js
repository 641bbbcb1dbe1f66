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

export class Drawer {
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

  /** @returns {Map<string, string>} */
  all() {
    const entries = attempt((storage) =>
      Object.keys(storage)
        .filter((key) => key.startsWith(this.#prefix))
        .map((key) => /** @type {const} */ ([key.slice(this.#prefix.length), `${storage[key]}`])),
    );
    return new Map(entries);
  }

  /** @param {string} name */
  get(name) {
    return attempt((storage) => storage.getItem(this.#prefix + name)) ?? undefined;
  }

  /**
   * Store a text, and say whether that worked.
   * @param {string} name
   * @param {string} text
   */
  set(name, text) {
    const size = [...this.all().set(name, text).values()].reduce((sum, t) => sum + t.length, 0);
    return size <= this.#limit && Boolean(attempt((s) => [s.setItem(this.#prefix + name, text)]));
  }

  /** @param {string} name */
  delete(name) {
    attempt((storage) => storage.removeItem(this.#prefix + name));
  }
}
