"""Step 1: tell a grid's lines from its title, size line, labels and notes."""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from ipymines.model.checks import MAX_SIDE
from ipymines.model.formats import Text
from ipymines.model.formats.alphabets import Notation, cleaned, mark_of
from ipymines.model.formats.arrays import row_strings
from ipymines.model.formats.files import check_size
from ipymines.model.formats.labels import Labels, Lines, columns_named, unlabelled, words_in
from ipymines.model.grid import Shape

TOO_LARGE = f"a board has 1 to {MAX_SIDE} rows and 1 to {MAX_SIDE} columns"
_LONGEST_LINE = 40 * MAX_SIDE  # numpy.savetxt takes 25 characters for a cell
_AND = r"(?:\s*+[x×,;]\s*+|\s++)"
_FILE_SIZE = re.compile(r"([0-9]{1,9})x([0-9]{1,9})x([0-9]{1,9})")
_REPR_SIZE = re.compile(r"<\w+ (\d{1,3})x(\d{1,3}) with (\d[\d,]{,8}) \w+>")
_BARE_SIZE = re.compile(rf"([1-9][0-9]{{0,2}}){_AND}([1-9][0-9]{{0,2}})(?:{_AND}([0-9]{{1,5}}))?")
# Such as `Flags: 3`, `Your move.`, `My board` or `# my board`
_SENTENCE = re.compile(r"[^\W\d_]{2}[.!?:] +\S|\S +[^\W\d_]++[.!?:]|^\W*+[A-Z][a-z]++ [a-z0-9]|^# ")
# Part of an array of words, or the first line of a `repr`
_NO_TITLE = re.compile(r"""\[\[|\]\]|\[["']|["']\]|^\s*+<\w++ \d""")
_STRING = re.compile(r"""("[^"\n]*+"|'[^'\n]*+')""")
# With a null for each string: strings in brackets, or a string on each line
_LIST = re.compile(r"[\[(](?:[\s,]*+\0)++[\s,]*+[\])]|(?:\0,? *+(?:\n\s*+|$))++")


class Size(NamedTuple):
    """What a size line promises. Bare numbers may give the rows first or the columns."""

    line: int
    shapes: list[Shape]
    mines: int | None

    @property
    def is_exact(self) -> bool:
        """Whether a program wrote the line, so that the order of its sides is known."""
        return len(self.shapes) == 1


class Block(NamedTuple):
    """A grid's lines, and what stands around them."""

    lines: Lines
    titles: Lines
    notes: Lines
    size: Size | None = None
    labels: Labels = Labels()
    is_enclosed: bool = False  # quotes or a frame show where each line begins and ends

    @property
    def text(self) -> str:
        """The lines as one string."""
        return "\n".join(self.lines.values())

    @property
    def is_array(self) -> bool:
        """Whether square brackets enclose the rows."""
        return self.text.lstrip().startswith("[")


def blocks_in(text: Text, notation: Notation) -> Iterator[Block]:
    """Each way to tell a grid's lines from the rest of the text."""
    lines = _lines_of(text)
    titles = _prose(lines.items(), notation) or _above_array(lines)
    body = _after(lines, titles)
    notes = _prose(reversed(body.items()), notation)
    body = dict(takewhile(lambda item: item[0] not in notes, body.items()))
    block = Block(body, titles, notes, is_enclosed=not isinstance(text, str))
    for sized in _with_and_without_size(block, notation):
        if rows := _listed_rows(sized.text):
            yield sized._replace(lines=dict(enumerate(rows, min(sized.lines))), is_enclosed=True)
            if not notation.marks.issuperset(map(mark_of, rows)):
                continue  # or else the strings may be the cells of one row
        if not sized.is_array:
            lengths = [len(line) for line in sized.lines.values() if line]
            if len(lengths) > 3 * MAX_SIDE or max(lengths, default=0) > _LONGEST_LINE:
                raise ValueError(TOO_LARGE)
            for inner, labels in unlabelled(sized.lines, notation, is_list=sized.is_enclosed):
                yield sized._replace(lines=inner, labels=labels)
        yield sized


def _lines_of(text: Text) -> Lines:
    if rows := row_strings(text):
        text = "\n".join(row.rstrip("\r\n") for row in rows)
    if not isinstance(text, str):
        raise TypeError(
            f"text must be a string or a list of strings, not {type(text).__name__}; "
            "load() reads a file, and from_array() an array"
        )
    check_size(len(text))
    if re.search(r"[\x00-\x08]", text):
        raise ValueError(
            "this is not text; save a spreadsheet as CSV, and give an MBF file the ending .mbf"
        )
    if text.lstrip().startswith("{") and '"ipymines game"' in text:
        raise ValueError("this is a saved game; open it with Game.load")
    lines = cleaned(text).splitlines()
    if len(lines) > 2 * MAX_SIDE**2:  # JSON may have a line for each cell
        raise ValueError(TOO_LARGE)
    return dict(enumerate(lines, 1))


def _above_array(lines: Lines) -> Lines:
    """The first line, if an array follows it. Then even `#1` is a title, though `3 4` is a size."""
    is_title = not _BARE_SIZE.fullmatch(top := lines.get(1, "").strip()) and words_in(top)
    return {1: top} if is_title and lines.get(2, "").startswith("[[") else {}


def _after(lines: Lines, titles: Lines) -> Lines:
    last = max(titles, default=0)
    return {number: line for number, line in lines.items() if number > last}


def _prose(lines: Iterable[tuple[int, str]], notation: Notation) -> Lines:
    """The first lines, for as long as they read as a title or a note."""
    filled = ((number, line) for number, line in lines if line.strip(' \t,;"'))
    return dict(takewhile(lambda item: _is_prose(item[1][:_LONGEST_LINE], notation), filled))


def _is_prose(line: str, notation: Notation) -> bool:
    """Whether a line is an underline of `=`, or has a word that a slip or two cannot explain."""
    if _NO_TITLE.search(line) or columns_named(line, notation):
        return False
    unknown = [word for word in words_in(line) if mark_of(word.strip("[]")) not in notation.marks]
    for word in re.findall(r"[^\W\d_]{3,}", " ".join(unknown)):
        strays = set(word.lower()) - notation.marks
        if (strays and word.istitle()) or (len(strays) > 1 and len(set(word)) > 2):
            return True
    return not line.strip("= ")


def could_be_row(line: str, width: int, is_spaced: bool, marks: set[str]) -> bool:
    """Whether a title or note may be a row of unknown words, or a row with a remark beside it."""
    first, *others = words = words_in(line)
    remarks = [word for word in others if not re.fullmatch(r"\d+\.?\d*", word)]  # not Board 12
    if any(len(run) == width > 1 and marks >= set(run) for run in [first, *remarks, words[:width]]):
        return True
    fields = [field.strip(' "') for field in re.split("[,;|\t]", line)]
    if len(fields) >= width > 1:  # a sheet's title is alone in its first column
        return bool(marks.intersection(fields) or (any(fields[1:]) and not _SENTENCE.search(line)))
    words = others if first.isdecimal() else words  # after a row's label
    fills_a_row = len(words) == width > 1 or (len(words) > width and len(set(words)) == 1)
    return is_spaced and fills_a_row and not _SENTENCE.search(line)


def _listed_rows(text: str) -> list[str]:
    """The strings of a list as Python, JSON or NumPy writes it, if the text is one."""
    if len(text) < 4 * MAX_SIDE**2 and _LIST.fullmatch(_STRING.sub("\0", text).strip()):
        with suppress(SyntaxError, ValueError):
            return [cleaned(ast.literal_eval(string)) for string in _STRING.findall(text)]
    return []


def _with_and_without_size(block: Block, notation: Notation) -> Iterator[Block]:
    """The block with its first line as a size line, and as a row, where it can be either."""
    filled = (number for number, line in block.lines.items() if words_in(line))
    top, second = next(filled, 0), next(filled, 0)
    line, size, may_be_row = block.lines.get(top, "").strip().strip(',;"').lower(), None, True
    if match := _FILE_SIZE.fullmatch(line):
        cols, rows, mines = map(int, match.groups())
        size = Size(top, [(rows, cols)], mines)
        may_be_row = notation.is_layout and "|" not in block.text  # as in 1x2x1
    elif match := _REPR_SIZE.fullmatch(line):
        rows, cols, mines = (int(number.replace(",", "")) for number in match.groups())
        size, may_be_row = Size(top, [(rows, cols)], mines), False
    elif second and (match := _BARE_SIZE.fullmatch(line)):
        shape = int(match[1]), int(match[2])
        size = Size(top, [shape, shape[::-1]], int(match[3]) if match[3] else None)
        may_be_row = "x" not in line or not set(line).isdisjoint(block.lines[second])
    if size:
        below = {number: row for number, row in block.lines.items() if number > top}
        titles, width = _prose(below.items(), notation), size.shapes[0][1]
        if any(could_be_row(title, width, True, notation.marks) for title in titles.values()):
            titles = {}
        yield block._replace(lines=_after(below, titles), titles=block.titles | titles, size=size)
    if may_be_row:
        yield block
