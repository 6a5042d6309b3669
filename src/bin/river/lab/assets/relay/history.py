"""What the kernel holds, which cell each thing came from, and how to make a lost variable again.

A variable is made again by running once more just the statements that led to its value. That is
done only if they are sure to give the same value, and to do nothing else.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from . import source
from .source import Statement

CHECKER = "Checker"
# Code reaches the world only through `std`, another crate, or one of these.
EFFECTS = {"unsafe", "extern", "SVGBackend", "load", "save", "save_over", ".save", ".save_over"}
# The parts of `std` that only calculate, and through which no two variables can share a value.
CALCULATING = re.compile(
    r"std::(array|char|cmp|collections|convert|error|fmt|hash|iter|mem|ops|option|result|slice"
    r"|str|string|vec|[fiu](\d+|size))"
)


@dataclass(eq=False)
class Cell:
    number: int
    # Jupyter's name for the cell, which is the same each time that it is run.
    place: str | None
    code: str
    statements: list[Statement]
    # Whether it may have ended early, in a panic or an error through `?`.
    is_doubtful: bool = False


@dataclass(frozen=True)
class Definition:
    statement: Statement
    cell: Cell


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


@dataclass
class History:
    definitions: dict[str, Definition] = field(default_factory=dict)
    variables: dict[str, Variable] = field(default_factory=dict)
    # The names whose cell failed when it was last run, and that cell.
    failed: dict[str, Cell] = field(default_factory=dict)
    # The items that their cell no longer held when it was last run, and that cell.
    removed: dict[str, Cell] = field(default_factory=dict)
    crates: set[str] = field(default_factory=set)
    steps_taken: int = 0

    def reach(self, words: Iterable[str], cell: Cell | None = None) -> set[Statement]:
        """The items that code with these words may use, once those of `cell` are in force."""
        items = {name: known.statement for name, known in self.definitions.items()}
        items |= {own.item: own for own in (cell.statements if cell else []) if own.item}
        reached: set[Statement] = set()
        words = set(words)
        while more := {item for item in items.values() if item.keys & words} - reached:
            reached |= more
            words.update(*(item.words for item in more))
        return reached

    def used_by(self, cell: Cell) -> set[str]:
        """Every word in the code that running a cell may come to."""
        words = set[str]().union(*(own.words for own in cell.statements if not own.item))
        return words.union(*(item.words for item in self.reach(words, cell)))

    def outdated_in(self, cell: Cell) -> str | None:
        """An item that the cell uses, of which the kernel has an older version than the screen."""
        suspects = (self.failed.keys() | self.removed.keys()) & self.used_by(cell)
        for name in sorted(suspects - {statement.item for statement in cell.statements}):
            # A lesson's `check` shares its cell with other code, and is not what is judged.
            if (known := self.definitions.get(name)) and CHECKER not in known.statement.words:
                return name
        return None

    def is_check(self, cell: Cell) -> bool:
        used = self.used_by(cell)
        kinds = [variable.kind for name, variable in self.variables.items() if name in used]
        return CHECKER in used or any(kind.endswith(CHECKER) for kind in kinds)

    def former_items(self, cell: Cell) -> set[str]:
        """The named items that an earlier run of the same cell has left in the kernel."""
        return {
            name
            for name, known in self.definitions.items()
            if cell.place and known.cell.place == cell.place and name.isidentifier()
        }

    def fail(self, cell: Cell) -> None:
        """The cell did not compile or did not end, so the kernel has kept nothing of it."""
        items = source.item_names(cell.code) | self.former_items(cell)
        lets = {name for own in cell.statements for name in own.binds} - self.definitions.keys()
        self.failed |= dict.fromkeys(items | lets, cell)

    def succeed(self, cell: Cell, kinds: dict[str, str]) -> None:
        """The cell has run, and the kernel now holds variables of these `kinds`."""
        self.crates.update(re.findall(r"(?m)^\s*:dep\s+(\w+)", cell.code.replace("-", "_")))
        self.crates.discard("river_crossing")
        self.failed = {n: c for n, c in self.failed.items() if not c.place or c.place != cell.place}
        self.removed |= dict.fromkeys(self.former_items(cell), cell)
        for statement in cell.statements:
            if statement.item:
                self.definitions[statement.item] = Definition(statement, cell)
            for name in [statement.item, *statement.binds]:
                self.failed.pop(name, None)
                self.removed.pop(name, None)
        for statement in cell.statements:
            if not statement.item:
                self.follow(statement, cell, kinds)

        used = self.used_by(cell)
        for name, variable in list(self.variables.items()):
            if name in kinds and variable.cell is cell:
                # A later statement must find the type settled, as it did in a cell of its own.
                variable.kind = kinds[name]
                settled = f"let {variable.declared(name)}: {variable.kind} = {name};"
                variable.steps.add(self.step(settled, cell))
            elif name not in kinds and variable.cell is cell and cell.is_doubtful:
                self.failed[name] = self.variables.pop(name).cell
            elif name not in kinds and variable.fate is Fate.KEPT:
                variable.fate = Fate.MOVED if name in used else Fate.LOST

    def step(self, code: str, cell: Cell, words: frozenset[str] = frozenset()) -> Step:
        self.steps_taken += 1
        return Step(self.steps_taken, code, cell, words, frozenset(self.reach(words)))

    def follow(self, statement: Statement, cell: Cell, kinds: dict[str, str]) -> None:
        """Adds a statement to the making of each variable that it may have set or changed."""
        inputs = {name: it for name, it in self.variables.items() if name in statement.words}
        # A variable that does not outlast its cell may be a borrow of any other.
        if any(it.cell is cell and name not in kinds for name, it in inputs.items()):
            inputs |= {name: it for name, it in self.variables.items() if self.has_part(it, cell)}
        text = statement.text
        code = text if text.endswith(";") else f"let _ = &({text});"
        steps = {self.step(code, cell, statement.words)}
        steps.update(*(variable.steps for variable in inputs.values()))
        for variable in inputs.values():
            if variable.is_mutable:
                variable.steps = set(steps)
        for name in statement.binds:
            self.variables[name] = Variable(cell, name in statement.mutable, set(steps))

    @staticmethod
    def has_part(variable: Variable, cell: Cell) -> bool:
        return any(step.cell is cell for step in variable.steps)

    def lose_variables(self) -> None:
        for variable in self.variables.values():
            if variable.fate is Fate.KEPT:
                variable.fate = Fate.LOST

    def can_repeat(self, step: Step) -> bool:
        items = self.reach(step.words)
        words = step.words.union(*(item.words for item in items))
        return (
            not step.cell.is_doubtful
            and step.items <= items
            and not words & (EFFECTS | self.crates)
            and all(CALCULATING.fullmatch(word) for word in words if word.startswith("std::"))
        )

    def revival(self, cell: Cell) -> tuple[dict[str, Variable], str]:
        """The lost variables that a cell needs and can have, and the code that makes them."""
        needed: set[str] = set()
        for statement in reversed(cell.statements):
            needed = needed if statement.item else (needed - statement.binds) | statement.words
        lost = {
            name: variable
            for name, variable in self.variables.items()
            if name in needed
            and variable.fate is Fate.LOST
            and all(map(self.can_repeat, variable.steps))
        }
        steps = set[Step]().union(*(variable.steps for variable in lost.values()))
        # The block keeps the older variables that they are made from apart from today's.
        body = "\n".join(step.code for step in sorted(steps, key=lambda step: step.order))
        pattern = "".join(f"{variable.declared(name)}, " for name, variable in lost.items())
        return lost, f"let ({pattern}) = {{\n{body}\n({', '.join(lost)},)\n}};"

    def cells(self, cell: Cell) -> list[Cell]:
        """The cells from which the kernel's code comes while `cell` runs, the latest first."""
        cells = {cell, *(known.cell for known in self.definitions.values())}
        return sorted(cells, key=lambda it: -it.number)
