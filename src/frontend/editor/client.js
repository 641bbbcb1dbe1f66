/**
 * The browser's side of an editor. What is `shown` is the kernel's last snapshot, with the
 * edits that it has yet to answer made on top. It touches no DOM.
 */

import { Connection } from "../play/connection.js";
import { COVERED } from "../play/rules.js";
import { unpackShading } from "../play/shading.js";

/** @import { Level } from "../protocol.js" */
/** @import { Position, Setup, Snapshot, EditorRequest } from "./protocol.js" */
/** @typedef {Snapshot["state"] & import("../view/grid.js").Picture} Shown */

const UNDO_STEPS = 1000;
const DROPPED = "Some edits were not made: the board was changed from Python or another window.";

/**
 * @param {Position} position
 * @returns {Level}
 */
export const levelOf = ({ faces, mines }) => [faces.length, faces[0].length, mines];

/**
 * @param {Position} a
 * @param {Position} b
 */
const samePosition = (a, b) => a.mines === b.mines && String(a.faces) === String(b.faces);

/**
 * The position after a request. Only the kernel can read text, so that changes nothing yet.
 * @param {Position} position
 * @param {EditorRequest} request
 * @returns {Position}
 */
function edited(position, request) {
  if (request.type === "set") return { faces: request.faces, mines: request.mines };
  if (request.type === "resize") {
    const [rows, cols, mines] = request.level;
    const line = (row = 0) => (position.faces[row] ?? "").slice(0, cols).padEnd(cols, COVERED);
    return { faces: Array.from({ length: rows }, (_, row) => line(row)), mines };
  }
  const faces = [...position.faces];
  if (request.type !== "paint" || !request.cells.every(([row, col]) => faces[row]?.[col]))
    return position;
  for (const [row, col] of request.cells)
    faces[row] = faces[row].slice(0, col) + request.face + faces[row].slice(col + 1);
  return { faces, mines: position.mines };
}

/**
 * @param {Shown} shown
 * @param {EditorRequest} request
 * @returns {Shown}
 */
function predict(shown, request) {
  const position = edited(shown, request);
  if (samePosition(position, shown)) return shown;
  // Outdated odds fade where they stood, and on a board of another size they have no place.
  const shading = request.type === "paint" ? shown.shading : null;
  return { ...shown, ...position, marks: {}, shading, outdated: true };
}

/**
 * @param {Snapshot} snapshot
 * @returns {Shown}
 */
function unpack({ state, shading }) {
  return { ...state, shading: unpackShading(shading), outdated: false };
}

/** @extends {Connection<EditorRequest>} */
export class EditorClient extends Connection {
  /** The earlier positions, whoever changed them. @type {Position[]} */
  #history = [];

  /**
   * @param {Setup} setup
   * @param {Snapshot} first
   * @param {import("../protocol.js").Channel} channel
   * @param {() => void} onChange
   */
  constructor(setup, first, channel, onChange) {
    super(channel, onChange);
    this.setup = setup;
    this.shown = unpack(first);
  }

  /** The error to show, if any. */
  get notice() {
    return this.shown.notice || (this.hasDropped ? DROPPED : "");
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /**
   * Send a request and show its result at once. Returns whether the position changed.
   * @param {EditorRequest} request
   * @param {boolean} isStep False for a request that undo should not stop at, as in mid-drag.
   */
  ask(request, isStep = true) {
    const before = this.shown;
    this.send(request);
    this.shown = predict(before, request);
    if (isStep) this.#remember(before);
    this.onChange();
    return this.shown !== before;
  }

  undo() {
    const earlier = this.#history.pop();
    if (earlier) this.ask({ type: "set", ...earlier }, false);
  }

  clear() {
    const { faces, mines } = this.shown;
    this.ask({ type: "set", faces: faces.map((line) => COVERED.repeat(line.length)), mines });
  }

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    const before = this.shown;
    this.takeAnswered(snapshot.state);
    this.shown = this.pending.reduce(predict, unpack(snapshot));
    this.#remember(before);
    this.onChange();
    this.syncIfBehind();
  }

  /** @param {Position} before */
  #remember({ faces, mines }) {
    if (samePosition({ faces, mines }, this.shown)) return;
    this.#history = [...this.#history.slice(1 - UNDO_STEPS), { faces, mines }];
  }
}
