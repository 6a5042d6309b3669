import random
import sys
import unittest
from pathlib import Path

from student import lesson

sys.path.insert(0, str(Path(__file__).parents[2] / "src/bin/river/lab/assets"))
from relay import source  # noqa: E402

CELLS = [code for number in range(1, 8) for code in lesson("zh", number)]


class Source(unittest.TestCase):
    def test_a_cell_is_cut_into_its_statements(self):
        parts = [
            'fn f() -> &\'static str { "}; // " }',
            "let Point { x, y: (a, mut b) } = if true { p } else { q };",
            "for Point { x, .. } in all { g('}', '\"'); }",
            "impl P { fn up(&self) {} }",
            "if a { 1 } else { 2 }.max(3);",
            'r#"; "a" "#.len()',
        ]
        code = ":dep x\n" + "\n/* ; /* } */ ; */ #[allow(unused)] // ;\n".join(parts)
        found = source.statements(code)
        self.assertEqual([statement.text for statement in found], parts)
        self.assertEqual((found[1].binds, found[1].mutable), ({"x", "a", "b"}, {"b"}))

    def test_a_mangled_cell_is_read_without_an_error_and_keeps_its_lines(self):
        dice = random.Random(1)
        for _ in range(2000):
            code = list(dice.choice(CELLS))
            for _ in range(dice.randrange(4)):
                at = dice.randrange(len(code) + 1)
                code[at : at + dice.randrange(3)] = dice.choice("\"'{}()[];/*#\\\r\t；鬼")
            code = "".join(code)
            lengths = [list(map(len, it.split("\n"))) for it in [code, source.blanked(code)]]
            self.assertEqual(*lengths, code)
            self.assertTrue(all(it.text in code for it in source.statements(code)))
