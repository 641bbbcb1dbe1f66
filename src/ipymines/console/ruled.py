"""A grid as text, with rules between its cells and numbers on its rows and columns."""

from collections.abc import Callable, Sequence

from ipymines.model.grid import Coord


def ruled(
    faces: Sequence[Sequence[str]], paint: Callable[[str], str] = str, first: Coord = (0, 0)
) -> str:
    """A ruled grid of faces, numbered from the `first` cell. `paint` colours a padded cell."""
    (top, left), cols = first, len(faces[0])
    width = max(3, *(len(face) for line in faces for face in line))
    margin = len(str(top + len(faces) - 1))
    indent = " " * (margin + 1)
    rule = indent + "+" + ("-" * width + "+") * cols
    numbers = "".join(" " + f"{col:>2}".ljust(width) for col in range(left, left + cols))
    lines = [indent + numbers.rstrip(), rule]
    for row, line in enumerate(faces, top):
        cells = "|".join(paint(f"{face:^{width}}") for face in line)
        lines += [f"{row:>{margin}} |{cells}|", rule]
    return "\n".join(lines)
