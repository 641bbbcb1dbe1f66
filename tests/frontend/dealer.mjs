// Prints boards from the browser's dealer, for dealer.py. Its one argument is a JSON list.
import { canLay, layMines } from "../../src/frontend/play/deal.js";

const [level, deal, [row, col], times] = JSON.parse(process.argv[2]);

let seed = 1;
const random = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};

const dealOnce = () => {
  const start = performance.now();
  const mines = layMines(level, deal, { row, col }, random);
  const milliseconds = performance.now() - start;
  return [mines?.join("") ?? null, milliseconds];
};

console.log(JSON.stringify(Array.from({ length: canLay(level, deal) ? times : 0 }, dealOnce)));
