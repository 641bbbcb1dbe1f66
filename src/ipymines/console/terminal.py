"""Where the console's lines come from and go to."""

import builtins
import io
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TextIO

from ipymines.model.words import quoted

Input = Callable[[str], str] | Iterable[str]


class Terminal:
    """Asks through a function like `input`, or takes its answers from a script of lines."""

    def __init__(self, input: Input | None = None, output: TextIO | None = None) -> None:
        if output is not None and not hasattr(output, "write"):
            raise TypeError(
                f"output must be a text stream such as sys.stdout, not {quoted(output)}"
            )
        self._output = sys.stdout if output is None else output
        self._source: Callable[[str], str] | Iterator[str]
        if input is None or callable(input):
            self._source = input or builtins.input  # looked up now, as a notebook replaces it
        elif isinstance(input, Iterable):
            self._source = iter(input.splitlines() if isinstance(input, str) else input)
        else:
            raise TypeError(
                f"input must be lines of text or a function like input, not {quoted(input)}"
            )

    @property
    def has_color(self) -> bool:
        if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
            return False
        if os.name == "nt" and not os.environ.keys() & {"WT_SESSION", "TERM", "TERM_PROGRAM"}:
            return False  # the old Windows console prints colour codes as they are
        return self._is_screen

    @property
    def _is_screen(self) -> bool:
        return getattr(self._output, "isatty", lambda: False)()

    def is_narrower_than(self, width: int) -> bool:
        return self._is_screen and shutil.get_terminal_size().columns < width

    def say(self, text: str = "", end: str = "\n") -> None:
        """Print, putting `?` for any character that the output cannot take."""
        encoding = getattr(self._output, "encoding", None) or "utf-8"
        text = text.encode(encoding, "replace").decode(encoding)
        print(text, end=end, file=self._output)

    def flush(self) -> None:
        """Flush sparingly, since a notebook starts a new output each time."""
        print(end="", file=self._output, flush=True)

    def ask(self, question: str) -> str:
        """The next answer, or `EOFError` when there is none."""
        if callable(self._source):
            self.flush()
            return str(self._source(question)).strip()
        self.say(question, end="")
        if isinstance(self._source, io.TextIOWrapper):  # a pipe may wait to see the question
            self.flush()
        if (line := next(self._source, None)) is None:
            raise EOFError
        answer = str(line).strip().removeprefix("\ufeff")
        self.say(answer)  # nobody typed the answer, so echo it after the question
        return answer
