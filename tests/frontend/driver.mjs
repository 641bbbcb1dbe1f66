// Runs the front end's DOM-free modules for pytest: a JSON call on each line in, its result out.
import { createInterface } from "node:readline";
import { Client } from "../../src/frontend/play/client.js";
import { read } from "../../src/frontend/play/clock.js";
import { layMines, packMines } from "../../src/frontend/play/deal.js";
import { minesLeft, play } from "../../src/frontend/play/rules.js";

let seed = 1;
Math.random = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};

const pages = new Map();
let now = 0;

const calls = {
  // The faces, status and counter after each move.
  replay(layout, moves) {
    const mines = Uint8Array.from(layout.join(""), (cell) => cell === "*");
    const count = mines.reduce((sum, mine) => sum + mine, 0);
    let field = { faces: layout.map((line) => "?".repeat(line.length)), status: "ready" };
    return moves.map(([action, row, col]) => {
      field = play(field, mines, action, { row, col });
      return [field.faces, field.status, minesLeft(field.faces, count)];
    });
  },

  deal: (level, deal, start, times) =>
    Array.from({ length: times }, () => packMines(layMines(level, deal, start))),

  open(name, milliseconds, setup, snapshot) {
    const sent = [];
    const send = (request) => sent.push(request);
    now = milliseconds;
    const ignore = () => {};
    pages.set(name, { sent, client: new Client(setup, snapshot, send, ignore, () => now) });
  },

  // Call a method of a page's client, and give what the page then shows and has sent.
  page(name, milliseconds, method, ...given) {
    const { client, sent } = pages.get(name);
    now = milliseconds;
    client[method](...given);
    const { faces, scores, play } = client.shown;
    const shown = { ...play, faces, mines: play.mines && [...play.mines] };
    const seconds = read(play.clock, now);
    const { notice, pending } = client;
    return { ...shown, seconds, notice, scores, waiting: pending.length, sent: sent.splice(0) };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line);
  console.log(JSON.stringify(calls[name](...given) ?? null));
}
