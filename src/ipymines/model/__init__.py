"""Levels, boards and positions, with their text, picture and file forms."""
