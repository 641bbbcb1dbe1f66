"""A small class with the methods that CS50's AI course asks for, and a student's habits."""

import random
from itertools import product


class MinesweeperAI:
    def __init__(self, height=8, width=8):
        self.cells = set(product(range(height), range(width)))
        self.clues, self.safes, self.mines = {}, set(), set()

    def add_knowledge(self, cell, count):
        print("learning", cell, count)
        self.clues[cell] = count
        self.safes.add(cell)
        for (row, col), number in self.clues.items():
            near = self.cells & set(product(range(row - 1, row + 2), range(col - 1, col + 2)))
            if len(near - self.safes) == number:
                self.mines |= near - self.safes
            if len(near & self.mines) == number:
                self.safes |= near - self.mines

    def make_safe_move(self):
        return min(self.safes - self.clues.keys(), default=None)

    def make_random_move(self):
        return random.choice(sorted(self.cells - self.safes - self.mines))
