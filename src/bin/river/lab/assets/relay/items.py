"""The functions and other items that the kernel holds, and which of them are out of date."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from . import source
from .source import Statement

CHECKER = "Checker"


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


@dataclass
class Items:
    definitions: dict[str, Definition] = field(default_factory=dict)
    # The cells that failed when they were last run, and the names that each has not defined.
    failed: dict[Cell, set[str]] = field(default_factory=dict)
    # The items that their cell no longer held when it was last run, and that cell.
    removed: dict[str, Cell] = field(default_factory=dict)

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
        suspects = set(self.removed).union(*self.failed.values()) & self.used_by(cell)
        for name in sorted(suspects - {statement.item for statement in cell.statements}):
            # A lesson's `check` shares its cell with other code, and is not what is judged.
            if (known := self.definitions.get(name)) and CHECKER not in known.statement.words:
                return name
        return None

    def former_items(self, cell: Cell) -> set[str]:
        """The named items that an earlier run of the same cell has left in the kernel."""
        return {
            name
            for name, known in self.definitions.items()
            if cell.place and known.cell.place == cell.place and name.isidentifier()
        }

    def failure(self, name: str) -> Cell | None:
        """The latest cell that failed to define a name."""
        return next((cell for cell in reversed(self.failed) if name in self.failed[cell]), None)

    def forget_failure(self, place: str | None) -> None:
        """The cell at this place was run again, or deleted."""
        for cell in [cell for cell in self.failed if place and cell.place == place]:
            self.removed |= dict.fromkeys(self.former_items(cell), cell)
            del self.failed[cell]

    def fail(self, cell: Cell) -> None:
        """The cell did not compile or did not end, so the kernel has kept nothing of it."""
        items = source.item_names(cell.code) | self.former_items(cell)
        lets = {name for own in cell.statements for name in own.binds} - self.definitions.keys()
        self.forget_failure(cell.place)
        self.failed[cell] = items | lets

    def succeed(self, cell: Cell) -> None:
        self.forget_failure(cell.place)
        self.removed |= dict.fromkeys(self.former_items(cell), cell)
        for statement in cell.statements:
            if statement.item:
                self.definitions[statement.item] = Definition(statement, cell)
            for name in [statement.item, *statement.binds]:
                self.removed.pop(name, None)
                for names in self.failed.values():
                    names.discard(name)

    def cells(self, cell: Cell) -> list[Cell]:
        """The cells from which the kernel's code comes while `cell` runs, the latest first."""
        cells = {cell, *(known.cell for known in self.definitions.values())}
        return sorted(cells, key=lambda it: -it.number)
