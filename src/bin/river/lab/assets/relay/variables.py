"""The kernel's variables, and how to make a lost one again.

That is done by running once more just the statements that led to its value, and only if they are
sure to give the same value and to do nothing else.
"""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from .items import CHECKER, Cell, Items
from .source import Statement

# Code reaches the world only through `std`, another crate, or one of these.
EFFECTS = {"unsafe", "extern", "SVGBackend", "load", "save", "save_over", ".save", ".save_over"}
# These hold their items in another order each time that they are made.
SHUFFLED = re.compile(r"Hash(Map|Set)|\.counts(_by)?|\.into_group\w+")
# The parts of `std` that only calculate, and through which no two variables can share a value.
CALCULATING = re.compile(
    r"std::(array|char|cmp|collections|convert|error|fmt|iter|mem|ops|option|result|slice"
    r"|str|string|vec|[fiu](\d+|size))"
)


@dataclass(frozen=True)
class Step:
    """A statement that was run, and the items that it depended on."""

    order: int
    code: str
    cell: Cell
    words: frozenset[str] = frozenset()
    items: frozenset[Statement] = frozenset()


class Fate(Enum):
    KEPT = auto()
    # With the process that held it.
    LOST = auto()
    # The same, and making it again has failed.
    GONE = auto()
    MOVED = auto()


@dataclass
class Variable:
    cell: Cell
    is_mutable: bool
    steps: set[Step]
    kind: str = ""
    fate: Fate = Fate.KEPT

    def declared(self, name: str) -> str:
        return f"mut {name}" if self.is_mutable else name

    def was_touched_by(self, cell: Cell) -> bool:
        return any(step.cell is cell for step in self.steps)


@dataclass
class Variables:
    items: Items
    named: dict[str, Variable] = field(default_factory=dict)
    crates: set[str] = field(default_factory=set)
    steps_taken: int = 0

    def is_check(self, cell: Cell) -> bool:
        """Whether a cell uses a checker, be that a constant or a variable."""
        used = self.items.used_by(cell)
        kinds = [variable.kind for name, variable in self.named.items() if name in used]
        return CHECKER in used or any(kind.endswith(CHECKER) for kind in kinds)

    def succeed(self, cell: Cell, kinds: dict[str, str]) -> None:
        """The cell has run, and the kernel now holds variables of these `kinds`."""
        self.crates.update(re.findall(r"(?m)^\s*:dep\s+(\w+)", cell.code.replace("-", "_")))
        self.crates.discard("river_crossing")
        for statement in cell.statements:
            if not statement.item:
                self.follow(statement, cell, kinds)

        used = self.items.used_by(cell)
        for name, variable in list(self.named.items()):
            if name in kinds and variable.cell is cell:
                # A later statement must find the type settled, as it did in a cell of its own.
                variable.kind = kinds[name]
                settled = f"let {variable.declared(name)}: {variable.kind} = {name};"
                variable.steps.add(self.step(settled, cell))
            elif name not in kinds and variable.cell is cell and cell.is_doubtful:
                del self.named[name]
                self.items.failed.setdefault(cell, set()).add(name)
            elif name not in kinds and variable.fate is Fate.KEPT:
                variable.fate = Fate.MOVED if name in used else Fate.LOST

    def step(self, code: str, cell: Cell, words: frozenset[str] = frozenset()) -> Step:
        self.steps_taken += 1
        return Step(self.steps_taken, code, cell, words, frozenset(self.items.reach(words)))

    def follow(self, statement: Statement, cell: Cell, kinds: dict[str, str]) -> None:
        """Adds a statement to the making of each variable that it may have set or changed."""
        inputs = {name: it for name, it in self.named.items() if name in statement.words}
        # A variable that does not outlast its cell may be a borrow of any other.
        if any(it.cell is cell and name not in kinds for name, it in inputs.items()):
            inputs |= {name: it for name, it in self.named.items() if it.was_touched_by(cell)}
        text = statement.text
        code = text if text.endswith(";") else f"let _ = &({text});"
        steps = {self.step(code, cell, statement.words)}
        steps.update(*(variable.steps for variable in inputs.values()))
        for variable in inputs.values():
            if variable.is_mutable:
                variable.steps = set(steps)
        for name in statement.binds:
            self.named[name] = Variable(cell, name in statement.mutable, set(steps))

    def lose(self) -> None:
        for variable in self.named.values():
            if variable.fate is Fate.KEPT:
                variable.fate = Fate.LOST

    def can_repeat(self, step: Step) -> bool:
        items = self.items.reach(step.words)
        words = step.words.union(*(item.words for item in items))
        return (
            not step.cell.is_doubtful
            and step.items <= items
            and not words & (EFFECTS | self.crates)
            and not any(map(SHUFFLED.fullmatch, words))
            and all(CALCULATING.fullmatch(word) for word in words if word.startswith("std::"))
        )

    def revival(self, statements: list[Statement]) -> tuple[dict[str, Variable], str]:
        """The lost variables that some code needs and can have, and the code that makes them."""
        needed: set[str] = set()
        for statement in reversed(statements):
            needed = needed if statement.item else (needed - statement.binds) | statement.words
        lost = {
            name: variable
            for name, variable in self.named.items()
            if name in needed
            and variable.fate is Fate.LOST
            and all(map(self.can_repeat, variable.steps))
        }
        steps = set[Step]().union(*(variable.steps for variable in lost.values()))
        # The block keeps the older variables that they are made from apart from today's.
        body = "\n".join(step.code for step in sorted(steps, key=lambda step: step.order))
        pattern = "".join(f"{variable.declared(name)}, " for name, variable in lost.items())
        return lost, f"let ({pattern}) = {{\n{body}\n({', '.join(lost)},)\n}};"
