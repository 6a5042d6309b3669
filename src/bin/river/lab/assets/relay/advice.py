"""Finds the sentence that helps with a compile error. Its rules are in advice.toml."""

import functools
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Template

from . import source, words
from .items import Cell
from .link import Json
from .variables import Fate, Variables
from .words import Note

# The patterns are made for what a student types, and may be slow on much more.
LONGEST_LINE, LONGEST_CELL = 300, 10_000
MARKS = re.compile("[‹›]")
# What an input method or a copied formula gives for a sign, besides its full-width form.
SIGNS = str.maketrans(
    dict(zip("。、【】“”‘’《》−—–×·", ".,[]\"\"''<>---**", strict=True))
    | {"≥": ">=", "≤": "<=", "≠": "!="}
)


@dataclass
class Place:
    """Where in a cell the compiler points, as offsets into the cell's text."""

    start: int
    end: int
    # Its line's number, unless the cell has that line twice.
    number: int | None

    @staticmethod
    def of(span: Json, code: str, bare: str) -> "Place | None":
        """The compiler counts lines in the kernel's own file, so this goes by the line's text.
        `bare` is the `code` without its comments and the inside of its strings."""
        while span["file_name"] != str(Path("src/lib.rs")) and span["expansion"]:
            span = span["expansion"]["span"]
        line: Json = span["text"][0] if span["text"] else {"text": ""}
        whole, part = re.escape(line["text"]), re.escape(line["text"].rstrip())
        # A statement that shares its line with another has a line of its own in that file.
        found = list(re.finditer(f"(?m)^{whole}$", code))
        found = found or list(re.finditer(rf"(?<!\w){part}(?!\w)", code))
        found = [it for it in found if bare[slice(*it.span())].strip()]
        if not found or len(line["text"]) > LONGEST_LINE:
            return None
        start, end = (found[0].start() + line[f"highlight_{it}"] - 1 for it in ["start", "end"])
        return Place(start, end, code.count("\n", 0, start) + 1 if len(found) == 1 else None)

    def marked(self, text: str) -> str:
        text = MARKS.sub(" ", text)
        return f"{text[: self.start]}‹{text[self.start : self.end]}›{text[self.end :]}"

    def line(self, text: str) -> str:
        return text.split("\n")[text.count("\n", 0, self.start)]


@dataclass
class Error:
    diagnostic: Json
    code: str

    def __post_init__(self) -> None:
        spans, children = self.diagnostic.get("spans", []), self.diagnostic.get("children", [])
        spans = sorted(spans, key=lambda span: not span["is_primary"])
        kind = (self.diagnostic.get("code") or {}).get("code", "syntax")
        said = [f"{kind} {self.diagnostic['message']}", *(span["label"] or "" for span in spans)]
        said += [child["message"] for child in children]
        self.said = re.sub(r"\briver_crossing::", "", "\n".join(said))
        self.bare = source.blanked(self.code)
        self.place = Place.of(spans[0], self.code, self.bare) if spans else None

    def search(self, rule: Json, key: str) -> tuple[re.Match[str], str] | None:
        """Where a rule's `line` or `cell` matches, and the text with its strings back in."""
        texts = [self.bare, self.code]
        if self.place and MARKS.search(rule[key]):
            texts = list(map(self.place.marked, texts))
        if key == "line":
            texts = [self.place.line(text) if self.place else "" for text in texts]
        found = re.search(rule[key], texts[0], re.MULTILINE)
        return (found, texts[1]) if found else None

    def explained_by(self, rule: Json) -> tuple[Note, str] | None:
        if not (said := re.search(rule["error"], self.said)):
            return None
        found = {key: self.search(rule, key) for key in ["cell", "line"] if key in rule}
        if not all(found.values()):
            return None
        facts = said.groupdict("")
        for match, text in filter(None, found.values()):
            facts |= {name: text[slice(*match.span(name))] for name in match.groupdict()}

        def filled(template: str) -> str:
            return MARKS.sub("", Template(template).substitute(facts))

        place, mended = None if rule.get("anywhere") else self.place, ""
        if rule.get("mend") == "suggestion":
            place, mended = next(self.suggestions(), (place, ""))
        elif rule.get("mend") == "signs" and place:
            pairs = zip(place.line(self.code), place.line(self.bare), strict=True)
            mended = "".join(plain(typed) if typed == bare else typed for typed, bare in pairs)
        elif "mend" in rule and (on_line := found.get("line")):
            match, text = on_line
            mended = text[: match.start()] + filled(rule["mend"]) + text[match.end() :]
        note = Note(filled(rule["zh"]), filled(rule["en"]))
        if place and place.number:
            note = words.AT_LINE.format(line=place.number) + note
        return (note + words.MENDED if mended else note), MARKS.sub("", mended).strip()

    def suggestions(self) -> Iterator[tuple[Place, str]]:
        """Each change that the compiler proposes within one line, and that line as changed."""
        for child in [self.diagnostic, *self.diagnostic["children"]]:
            spans = [span for span in child["spans"] if span["suggested_replacement"] is not None]
            if len({span[end] for span in spans for end in ["line_start", "line_end"]}) != 1:
                continue
            code, place = self.code, None
            for span in sorted(spans, key=lambda span: -span["column_start"]):
                if place := Place.of(span, self.code, self.bare):
                    code = code[: place.start] + span["suggested_replacement"] + code[place.end :]
            if place:
                yield place, place.line(code)

    def missing(self, cell: Cell, variables: Variables) -> tuple[Note, str] | None:
        """What became of a name that the compiler cannot find, if the notebook has ever had it."""
        found = re.match(r"E04\d\d cannot find [\w ,]+ `(\w+)`", self.said)
        if not found or not self.place:
            return None
        name, line = found[1], self.place.line(self.code).strip()
        variable, failed = variables.named.get(name), variables.items.failure(name)
        items = [own.text for own in cell.statements if own.item and line in own.text]
        # The function has a variable of that name, though not at this place.
        if any(
            re.search(rf"\b(let|for)\b[^=;{{]*\b{name}\b[^=;{{]*(=|\bin\b)", it) for it in items
        ):
            return None
        is_in_item = bool(items)
        is_elsewhere = failed and (not cell.place or failed.place != cell.place)
        if failed and is_elsewhere and (not is_in_item or name in source.item_names(failed.code)):
            return words.FAILED.format(name=name, cell=failed.number) + words.MEND_FIRST, ""
        if is_in_item and (variable or any(name in own.binds for own in cell.statements)):
            return words.OUTSIDE_FUNCTION.format(name=name), ""
        if variable and variable.fate is not Fate.KEPT:
            note = words.MOVED if variable.fate is Fate.MOVED else words.LOST
            made = [own.text for own in variable.cell.statements if name in own.binds]
            return note.format(name=name, cell=variable.cell.number), made[-1].partition("\n")[0]
        return None


def plain(character: str) -> str:
    return unicodedata.normalize("NFKC", character.translate(SIGNS))


@functools.cache
def rules() -> list[Json]:
    return list(tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))["rule"])


def advise(diagnostics: list[Json], cell: Cell, variables: Variables) -> tuple[Note, str] | None:
    """A note on the first error, and a line of code to go under it. Later errors often only
    follow from the first."""
    if not diagnostics or len(cell.code) > LONGEST_CELL:
        return None
    error = Error(diagnostics[0], cell.code.replace("\r\n", "\n"))
    notes = (error.explained_by(rule) for rule in rules())
    return error.missing(cell, variables) or next(filter(None, notes), None)
