// Runs the front end's DOM-free modules for pytest: a JSON call on each line in, its result out.
import { createInterface } from "node:readline";
import { follow, setupOf, snapshotOf } from "../../src/frontend/hosts/model.js";
import { Client } from "../../src/frontend/play/client.js";
import { Log } from "../../src/frontend/play/log.js";
import { isOver, minesLeft } from "../../src/frontend/play/rules.js";

const pages = new Map();
const timers = new Set();
let [seed, now] = [1, 0];

Math.random = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};
globalThis.performance = { now: () => now };
Date.now = () => 1_790_000_000_000 + Math.floor(now);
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

// Two pages may deal one game, which makes two. A given board's deal has no date.
const nameOf = ({ id }, deal) => (deal?.[2] ? `${deal[3]} ${deal[2]}` : id);

const calls = {
  // What follows from a log, after each of its events.
  replay({ events, ...header }) {
    const log = new Log(header);
    return events.map((event) => {
      log.add(event);
      const { faces, status, seconds, isPaused, aids } = log;
      return [faces, status, minesLeft(faces, header.level[2]), seconds, isPaused, [...aids].sort()];
    });
  },

  // A browser with these items in its storage, or with no storage.
  launch(items) {
    [seed, now] = [1, 0];
    globalThis.location = undefined;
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

  goTo(address) {
    globalThis.location = address && new URL(address);
  },

  // The next write to the storage fails, as it does when that is full.
  fillStorage() {
    const methods = Object.getPrototypeOf(localStorage);
    const { setItem } = methods;
    methods.setItem = () => {
      methods.setItem = setItem;
      throw new Error("QuotaExceededError");
    };
  },

  open(name, milliseconds, traits, hasKernel) {
    waitUntil(milliseconds);
    const [sent, endings, handlers] = [[], [], {}];
    const model = {
      get: (trait) => traits[trait],
      on: (event, handler) => Object.assign(handlers, { [event]: handler }),
    };
    const link = { hasKernel, send: (request) => sent.push(structuredClone(request)) };
    const client = new Client(setupOf(model), snapshotOf(model), link, () => {
      const { status, deal, header, seconds } = client.log;
      if (isOver(status)) endings.push([nameOf(header, deal), status, seconds]);
    });
    follow(model, client);
    client.hear = ({ method, state, content }) => {
      if (content?.type === "scores") return client.receiveScores(content.scores);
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
    const [owner, member] = method.startsWith("replay.") ? [client.replay, method.slice(7)] : [client, method];
    owner[member](...given);
    await new Promise(setImmediate); // for whatever waits on an answer
    const { shown, log, offer, best, isStuck, isInSight, link, challenge, replay, page } = client;
    return {
      ...{ ...shown, isShaded: Boolean(shown.shading), shading: null },
      ...{ name: nameOf(log.header, log.deal), mines: log.mines && [...log.mines] },
      ...{ moves: log.moves.map(({ by, when }) => [by, when]), page },
      ...{ seconds: client.clock.seconds, last: client.scoreboard.last, best: best ?? null },
      ...{ offer: offer ?? null, isStuck, isInSight, link, challenge: challenge ?? null },
      keepsGames: Boolean(client.backups?.areSafe),
      replay: replay?.isOpen ? { ...replay.frame, step: replay.step, at: replay.seconds } : null,
      ...{ waiting: client.pending.length, sent: sent.splice(0), endings: endings.splice(0) },
    };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line);
  console.log(JSON.stringify((await calls[name](...given)) ?? null));
}
