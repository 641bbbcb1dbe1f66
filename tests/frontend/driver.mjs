// Runs the front end's DOM-free modules for pytest: a JSON call on each line in, its result out.
import { createInterface } from "node:readline";
import { follow, setupOf, snapshotOf } from "../../src/frontend/hosts/model.js";
import { Client } from "../../src/frontend/play/client.js";
import { Field, isOver, minesLeft } from "../../src/frontend/play/rules.js";

const pages = new Map();
const timers = new Set();
let [seed, now] = [1, 0];

Math.random = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};
globalThis.performance = { now: () => now };
globalThis.clearTimeout = (timer) => timers.delete(timer);
globalThis.setTimeout = (action, wait) => {
  const timer = { action, at: now + wait };
  timers.add(timer);
  return timer;
};

function waitUntil(milliseconds) {
  now = milliseconds;
  for (const timer of [...timers]) if (timer.at <= now && timers.delete(timer)) timer.action();
}

const calls = {
  // The faces, status and counter after each move.
  replay(layout, moves) {
    const mines = Uint8Array.from(layout.join(""), (cell) => cell === "*");
    const count = mines.reduce((sum, mine) => sum + mine, 0);
    const field = new Field(layout.map((line) => "?".repeat(line.length)));
    field.lay(mines);
    return moves.map(([action, row, col]) => {
      field.play(action, { row, col });
      return [field.faces, field.status, minesLeft(field.faces, count)];
    });
  },

  // A browser with these items in its storage, or with no storage.
  launch(items) {
    [seed, now] = [1, 0];
    pages.clear();
    timers.clear();
    const methods = {
      getItem: (key) => localStorage[key] ?? null,
      setItem: (key, text) => Object.assign(localStorage, { [key]: text }),
      removeItem: (key) => delete localStorage[key],
    };
    globalThis.localStorage = items && Object.assign(Object.create(methods), items);
  },

  storage: () => localStorage,

  open(name, milliseconds, traits, hasKernel) {
    waitUntil(milliseconds);
    const [sent, endings, handlers] = [[], [], {}];
    const model = {
      get: (trait) => traits[trait],
      on: (event, handler) => Object.assign(handlers, { [event]: handler }),
    };
    const link = { hasKernel, send: (request) => sent.push(structuredClone(request)) };
    const client = new Client(setupOf(model), snapshotOf(model), link, () => {
      const { game, status, absent } = client.shown.play;
      if (isOver(status) && !absent) endings.push([game, status, client.seconds]);
    });
    follow(model, client);
    client.hear = ({ method, state, content }) => {
      if (method === "custom") return handlers["msg:custom"](content);
      Object.assign(traits, state);
      for (const trait of Object.keys(state)) handlers[`change:${trait}`]?.();
    };
    pages.set(name, { sent, endings, client });
  },

  // Call a method of a page's client, and give what the page then shows and has sent.
  async page(name, milliseconds, method, ...given) {
    const { client, sent, endings } = pages.get(name);
    waitUntil(milliseconds);
    await client[method](...given);
    const { faces, scores, shading, play } = client.shown;
    const { seconds, notice, offer, isStuck, keepsGames } = client;
    return {
      ...{ ...play, faces, mines: play.mines && [...play.mines], isShaded: Boolean(shading) },
      ...{ seconds, notice, scores, offer, isStuck, keepsGames, waiting: client.pending.length },
      ...{ sent: sent.splice(0), endings: endings.splice(0) },
    };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line);
  console.log(JSON.stringify((await calls[name](...given)) ?? null));
}
