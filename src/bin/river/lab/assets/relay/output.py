"""What one cell shows. Its printed lines go out in batches, and a flood of them is cut short."""

import html
import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby

from . import words
from .link import Link, Message
from .words import Language, Note

MOST_LINES = 1_000
MOST_CHARACTERS = 200_000
LONGEST_LINE = 20_000
# Shown of a flood's end, and of the start of a loop that a check has given up on.
FEW_LINES = 10
# A check ends a line with one of these, as `view/kernel.rs` describes.
SIGNAL = "\x1eriver "
# Where a panic or a `dbg!` says that it is.
KERNELS_LINE = re.compile(r"(?m)(?:(?<=panicked at )|(?<=^\[))src[/\\]lib\.rs:(\d+):\d+")
BOX = (
    '<div class="river-note tex2jax_ignore mathjax_ignore" style="border-left:4px solid #e9a23b;'
    'padding:.2em .7em;font-size:1.1em;line-height:1.5">{}</div>'
)


@dataclass
class Stream:
    """Standard output or standard error."""

    lines_left: int = MOST_LINES
    characters_left: int = MOST_CHARACTERS
    is_hushed: bool = False
    # The lines past the limit: their number, and the last of them.
    excess: int = 0
    last: deque[str] = field(default_factory=lambda: deque(maxlen=FEW_LINES))


class Output:
    def __init__(
        self, link: Link, request: Message, language: Language, locate: Callable[[int], Note | None]
    ) -> None:
        """`locate` says where the student has a line of the kernel's own file."""
        self.link, self.request, self.language, self.locate = link, request, language, locate
        self.streams = {"stdout": Stream(), "stderr": Stream()}
        self.batch: list[tuple[str, str]] = []
        self.is_sample = False

    def show(self, kind: str, **content: object) -> None:
        self.flush()
        self.link.publish(self.request, kind, **content)

    def note(self, note: Note, code: str = "") -> None:
        """Tells the student something, with a line of `code` under it."""
        text = note.in_language(self.language)
        parts = enumerate(html.escape(text).replace("\n", "<br>").split("`"))
        body = "".join(f"<code>{part}</code>" if n % 2 else part for n, part in parts)
        if code:
            text += f"\n    {code}"
            body += f'<pre style="margin:.4em 1em;white-space:pre-wrap">{html.escape(code)}</pre>'
        data = {"text/plain": text, "text/html": BOX.format(body)}
        self.show("display_data", data=data, metadata={})

    def print(self, name: str, line: str) -> None:
        stream = self.streams[name]
        text, is_signal, signal = line.partition(SIGNAL)
        if text and not stream.is_hushed:
            self.take(name, text + "\n" * bool(is_signal))
        if is_signal:
            stream.is_hushed = signal == "hush\n"
        if signal == "sample\n":
            stream.lines_left, self.is_sample = FEW_LINES, True

    def take(self, name: str, line: str) -> None:
        stream = self.streams[name]
        if stream.lines_left > 0 and stream.characters_left > 0:
            self.batch.append((name, shortened(line, LONGEST_LINE)))
            stream.lines_left -= 1
            stream.characters_left -= len(line)
            return
        if not stream.excess and not self.is_sample:
            self.note(words.FLOOD)
        stream.excess += 1
        stream.last.append(shortened(line, MOST_CHARACTERS // MOST_LINES))

    def has_its_sample(self) -> bool:
        """Whether the first line past the sample of a loop's output has just come."""
        return self.is_sample and sum(stream.excess for stream in self.streams.values()) == 1

    def flush(self) -> None:
        for name, lines in groupby(self.batch, key=lambda printed: printed[0]):
            text = KERNELS_LINE.sub(self.own_line, "".join(line for _, line in lines))
            self.link.publish(self.request, "stream", name=name, text=text)
        self.batch = []

    def own_line(self, found: re.Match[str]) -> str:
        place = self.locate(int(found[1]))
        return place.in_language(self.language or "en") if place else found[0]

    def close(self) -> None:
        """Gives the end of each flood, where a long program has its result."""
        for name, stream in self.streams.items():
            if stream.excess and self.is_sample:
                self.batch.append((name, "…\n"))
            elif stream.excess:
                self.note(words.LAST_LINES.format(count=stream.excess, last=len(stream.last)))
                self.batch += [(name, line) for line in stream.last]
        self.flush()


def shortened(line: str, most: int) -> str:
    return line if len(line) <= most else f"{line[:most]} … [+{len(line) - most - 1}]\n"
