import re
import tomllib
from pathlib import Path

from student import Lesson, answer

HERE = Path(__file__).parent
CASES = tomllib.loads((HERE / "errors.toml").read_text("utf-8"))["case"]
ADVICE = HERE.parents[1] / "src/bin/river/lab/assets/relay/advice.toml"
RULES = tomllib.loads(ADVICE.read_text("utf-8"))["rule"]
NAME = re.compile(r"\$\w+")


class English(Lesson):
    def test_each_case_gets_its_sentence_and_each_rule_has_a_case(self):
        notes = []
        self.cell(answer("judge"))
        for case in CASES:
            with self.subTest(case["code"]):
                # As one cell, so that no case is told of another's failure.
                shown = self.cell(case["code"], "case")
                note, _, mended = shown.notes.partition("\n    ")
                notes.append(note)
                self.assertEqual(shown.status, "error")
                self.assertTrue(note.startswith(case["says"]) if "says" in case else not note, note)
                self.assertEqual(mended.strip(), case.get("mended", ""))
                self.assertTrue(shown.text.removeprefix(shown.notes).strip())
        for rule in RULES:
            sentence = re.compile(".*".join(map(re.escape, NAME.split(rule["en"]))))
            self.assertTrue(any(map(sentence.search, notes)), rule["en"])

    def test_each_rule_says_the_same_things_in_both_languages(self):
        for rule in RULES:
            self.assertEqual(*(set(NAME.findall(rule[it])) for it in ["zh", "en"]), rule["en"])
            self.assertEqual([rule[it].count("`") % 2 for it in ["zh", "en"]], [0, 0], rule["en"])


class Chinese(Lesson):
    language = "zh"

    def test_the_sentence_is_chinese_and_the_compiler_follows_it(self):
        shown = self.cell('// 注释，；\nlet a = "，"；')
        shown.starts("第 2 行：`；` 是中文（全角）标点").says('let a = "，";', "unknown start")

    def test_a_students_text_stays_text(self):
        shown = self.cell('let a = "<b>&$x"\nlet b = 1;')
        self.assertIn("let a = &quot;&lt;b&gt;&amp;$x&quot;;", shown.html)

    def test_a_name_from_a_cell_that_failed_is_traced_to_that_cell(self):
        failed = self.cell("fn queens() -> usize { true }").says("command_").number
        self.cell("check.queens(queens)").starts(f"`queens` 所在的那一格 [{failed}]")
