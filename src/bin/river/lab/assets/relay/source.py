"""Reads a cell as far as its statements, and the names that each defines and uses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from pygments.lexers.rust import RustLexer
from pygments.token import Comment, String

# The kernel's own commands, such as `:dep`, come before all Rust.
COMMANDS = re.compile(r"\A(?:(?:[ \t]*:|!|//).*\n|\s*\n)*")
TOKEN = re.compile(r"\w+|::|\.\.|\S")
ITEM = r"(?:pub(?:\([^)]*\))?\s+)?(?:(?:const|async|unsafe)\s+(?=fn|impl|trait))*"
NAMED = r"\b(fn|const|static|struct|enum|trait|type|mod|macro_rules\s*!)\s+(?:mut\s+)?(?!fn\b)(\w+)"
NAMED_ITEM = re.compile(ITEM + NAMED)
OTHER_ITEM = re.compile(ITEM + r"(use|impl|extern)\b")
BLOCK = re.compile(r"('\w+\s*:\s*)?(for|while|loop|if|match|unsafe)\b|\{")
LOCAL = re.compile(r"\b(?:let|for|mut)\s+(?!mut\b)(\w+)|(\w+)\s*:(?!:)")
CAPTURE = re.compile(r"\{(\w+)[:}]")
DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
# Every statement has this word, since a `use …::*` may bear on any.
ANYTHING = "*"


@dataclass(frozen=True)
class Statement:
    text: str
    # The names that it uses. A method's is `.name`, and the start of a path is also `std::name`.
    words: frozenset[str]
    # For an item, the name under which a later one replaces it, and the words that lead to it.
    item: str = ""
    keys: frozenset[str] = frozenset()
    # For a `let`, the variables that it makes, and those of them that are `mut`.
    binds: frozenset[str] = frozenset()
    mutable: frozenset[str] = frozenset()


def blanked(code: str) -> str:
    """The same lines, with spaces for commands, comments, attributes and the inside of strings."""
    commands = COMMANDS.match(code + "\n")
    start = min(len(code), commands.end()) if commands else 0
    pieces = [re.sub(r".", " ", code[:start])]
    for _, kind, text in RustLexer().get_tokens_unprocessed(code[start:] + "\n"):
        if kind in Comment or kind in String.Doc:
            pieces.append(re.sub(r".", " ", text))
        elif kind in String:
            pieces.append(re.sub(r"""[^"'\n]""", " ", re.sub(r'^r(?=#*")', '"', text)))
        else:
            pieces.append(text)
    # The lexer takes a string in an attribute for a string like any other.
    return re.sub(r'(?m)^[ "]+$', lambda line: " " * len(line[0]), "".join(pieces)[: len(code)])


def item_names(code: str) -> set[str]:
    """The items named in a cell that does not compile, whose brackets may not match."""
    return {name for _, name in re.findall(NAMED, blanked(code))}


def statements(code: str) -> list[Statement]:
    bare = blanked(code)
    return [read(code[start:end], bare[start:end]) for start, end in spans(bare)]


def spans(bare: str) -> Iterator[tuple[int, int]]:
    tokens = list(TOKEN.finditer(bare))
    depth, start = 0, None
    for token, following in pairwise([*tokens, None]):
        assert token
        start = token.start() if start is None else start
        depth += DEPTH.get(token[0], 0)
        closes_block = (
            (token[0], depth) == ("}", 0)
            and any(kind.match(bare, start) for kind in [NAMED_ITEM, OTHER_ITEM, BLOCK])
            and following
            and re.match(r"""(?!(else|in|as)$)[\w"'(\[]""", following[0])
        )
        if not following or closes_block or (token[0], depth) == (";", 0):
            yield start, token.end()
            start = None


def read(text: str, bare: str) -> Statement:
    if named := NAMED_ITEM.match(bare):
        own = {name for pair in LOCAL.findall(bare) for name in pair}
        own -= set(re.findall(r"(?<![.\w])(\w+)\s*\(", bare))
        return Statement(text, words(text, bare) - own, named[2], frozenset([named[2]]))
    if other := OTHER_ITEM.match(bare):
        head = bare.partition("{")[0] if other[1] == "impl" else bare
        keys = re.findall(r"\*|\b\w+\b(?!\s*::)", head[other.end() :].replace(" for ", " "))
        keys += [f".{name}" for name in re.findall(r"\bfn\s+(\w+)", bare)]
        return Statement(text, words(text, bare), text, frozenset(keys))
    if let := re.match(r"let\b([^=;]*)", bare):
        # A colon outside all brackets begins the type.
        pattern = re.split(r"(?<!:):(?!:)(?![^{]*\})", let[1])[0]
        binds = frozenset(re.findall(r"\b(?!mut\b|ref\b)[^\WA-Z\d]\w*\b(?!\s*[:(])", pattern))
        mutable = frozenset(re.findall(r"\bmut\s+(\w+)", pattern))
        rest = let.start(1) + len(pattern)
        return Statement(text, words(text[rest:], bare[rest:]), binds=binds, mutable=mutable)
    return Statement(text, words(text, bare))


def words(text: str, bare: str) -> frozenset[str]:
    found = {ANYTHING, *CAPTURE.findall(text)}
    for before, token in pairwise(["", *TOKEN.findall(bare)]):
        if token.isidentifier():
            found.add(f".{token}" if before == "." else token)
    found.update(f"std::{name}" for name in re.findall(r"\b(?:std|core)\s*::\s*(\w+|.)", bare))
    return frozenset(found)
