from pathlib import Path

from student import Lesson, answer

JUDGE, FIRST, ALL = map(answer, ["judge", "first_solution", "all_solutions"])


def line_of(code, text):
    [number] = [n for n, line in enumerate(code.split("\n"), 1) if text in line]
    return number


class Verdicts(Lesson):
    def setUp(self):
        self.cell(JUDGE, "judge")

    def test_a_function_that_no_longer_compiles_gets_no_verdict_until_it_is_mended(self):
        self.cell("check.judge(judge)").starts("✓")
        for broken in [JUDGE.rstrip() + "；", JUDGE.replace("fn ", "Kind "), JUDGE.rstrip()[:-1]]:
            number = self.cell(broken, "judge").number
            refused = self.cell("check.judge(judge)").starts("○ Not checked.").lacks("✓")
            refused.says(f"The cell with `judge`, [{number}], failed")
        self.cell(JUDGE, "judge")
        self.cell("check.judge(judge)").starts("✓")

    def test_nor_does_a_function_whose_helper_no_longer_compiles(self):
        self.cell(FIRST + ALL, "searches")
        self.cell(JUDGE.replace("return", "retrun"), "judge")
        for check in ["check", "Checker::new(Language::En)"]:
            self.cell(f"{check}.first_solution(first_solution)").starts("○").says("`judge`")
        watched = self.cell("puzzle.watch(all_solutions)")
        watched.says("uses an older version of `judge`", "reported 4 solutions")
        self.cell("check.total_backtracks(|| 29)").starts("✓")

    def test_nor_does_a_teachers_own_exercise(self):
        check = 'check.exercise("twice", twice).right(|n| 2 * n).cases(0..9).report()'
        self.cell("fn twice(n: u32) -> u32 { n + n }", "twice")
        self.cell(check).starts("✓")
        self.cell("fn twice(n: u32) -> u32 { n + }", "twice")
        self.cell(check).starts("○ Not checked.").says("`twice`")

    def test_nor_does_a_function_that_has_left_its_cell(self):
        self.cell(JUDGE.replace("fn judge", "fn juge"), "judge")
        self.cell("check.judge(judge)").starts("○").says("no longer in the cell")
        self.cell("check.judge(juge)").starts("✓")

    def test_a_failed_copy_counts_only_for_as_long_as_its_cell_is_there(self):
        self.cell(JUDGE + "oops", "copy")
        self.cell("check.judge(judge)").starts("○")
        self.cell("check.judge(judge)", deleted=["copy"]).starts("✓")
        own = self.cell(JUDGE + "oops", "judge").number
        self.cell(JUDGE + "oops", "copy")
        self.cell("check.judge(judge)", deleted=["copy"]).starts("○").says(f"[{own}]")
        self.cell("check.judge(judge)", deleted=["judge"]).starts("○").says("no longer")

    def test_a_method_or_a_local_is_not_taken_for_the_failed_function_of_its_name(self):
        self.cell("fn decisions() {}", "decisions")
        self.cell("fn decisions() {", "decisions")
        self.cell(self.student.lesson[1] + "oops", "set-up")
        self.cell(FIRST + "check.first_solution(first_solution)").starts("✓")

    def test_the_report_and_the_player_count_lines_as_the_cell_does(self):
        above = "// 我的搜索\nfn helper() -> i32 {\n    1\n}\n\n"
        code = above + ALL.replace("log.undo();", "")
        for typed in [code, code.replace("\n", "\r\n")]:
            self.cell(typed, "all")
            report = self.cell("check.all_solutions(all_solutions)")
            number, text = report.lit()
            self.assertEqual(code.split("\n")[number - 1].strip(), text)
            report.says(f"line {number} of the cell with `all_solutions`: `{text}`")

    def test_the_report_and_the_player_agree_on_the_line_of_a_panic(self):
        code = "\n\n" + FIRST.replace("choice[k + 1] = i;", "choice[k + 2] = i;")
        report = self.cell(code + "check.first_solution(first_solution)")
        number = line_of(code, "choice[k + 2]")
        report.says(f"That was at line {number} of")
        self.assertEqual(report.lit(), (number, "choice[k + 2] = i;"))

    def test_a_panic_outside_a_check_names_the_cell_and_its_line(self):
        helper = self.cell("// 取一个\nfn pick(v: &[i32]) -> i32 {\n    v[7]\n}").number
        shown = self.cell("let one = [1];\ndbg!(one); pick(&one)")
        shown.says(f"[line 2 of cell [{shown.number}]] one", f"at line 3 of cell [{helper}]:")

    def test_a_gap_that_is_left_is_named_by_its_line(self):
        code = FIRST.replace("log.undo();", "todo!();").replace("choice.pop();", "")
        self.cell(code, "first")
        report = self.cell("check.first_solution(first_solution)").starts("○")
        report.says(f"line {line_of(code, 'todo')} of the cell with `first_solution`: `todo!();`")

    def test_a_step_that_subtracts_at_an_odd_k_is_not_the_wrong_way(self):
        sketch = self.cell("puzzle.sketch([(3,3),(2,2),(1,2),(1,0)])")
        sketch.says(
            "k = 2: It goes from (2,2) to (1,2), but", "k = 3: (1,2) − (0,2) = (1,0). Unsafe"
        )

    def test_a_last_line_that_moves_a_variable_gives_a_picture_or_a_sentence(self):
        made = self.cell("use river_crossing::tools::*; let (a, b) = (vec![1], vec![[1, 1]]);")
        figure = self.cell("evcxr_figure((99, 99), |area| { drop(a); Ok(area.fill(&RED)?) })")
        self.assertIn("<svg", figure.lacks("EVCXR").html)
        self.cell("puzzle.follow(b)").says(f"run cell [{made.number}] again", "`b.clone()`")
        self.cell("b.len()").starts("The value of `b` has been moved")

    def test_a_main_is_not_run_in_silence(self):
        self.cell('fn main() { println!("hello"); }').says("add the line `main();`")
        self.cell('fn main() { println!("hello"); }\nmain();').is_just("hello")

    def test_the_first_closure_has_no_library_to_check_first(self):
        workspace = Path(self.cell(":last_compile_dir").text.strip().strip('"'))

        def checked():
            files = workspace.rglob("*.rmeta")
            return {file: file.stat().st_mtime for file in files if "ctx" not in file.name}

        before = checked()
        self.cell("let f = |x: i32| x + 1;").starts("The kernel cannot keep the closure `f`")
        self.assertEqual(checked(), before)
        self.assertTrue(before)
