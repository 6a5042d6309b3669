from pathlib import Path

import psutil
from student import KIT, Lesson, answer


def with_line(name, line):
    return answer(name).replace("\n", f"\n{line}\n", 1)


class Runaways(Lesson):
    def lose_variables(self):
        self.cell("std::process::abort();").says("Subprocess terminated")

    def run_away_and_mend(self, name, passed="✓"):
        self.cell(with_line(name, "loop {}"), name)
        report = self.cell(f"check.{name}({name})").starts("✗").lacks("Subprocess", "restart")
        self.assertIn("<details", report.html)
        self.cell(answer(name), name)
        self.cell(f"check.{name}({name})").starts(passed)


class Death(Lesson):
    def test_jupyter_sees_the_end_of_a_kernel_that_is_killed(self):
        relay, kernel, *_ = self.student.processes()
        kernel.kill()
        self.student.send("1 + 1")
        self.assertFalse(psutil.wait_procs([relay], timeout=60)[1])


class Lesson2(Runaways):
    language, number = "zh", 2

    def test_the_search_goes_on_from_the_try_that_it_had_reached(self):
        self.cell("let mut search: Search = puzzle.backtrack();\nfor _ in 0..7 { search.step(); }")
        for _ in range(2):
            self.cell("search.step()", "step")
        self.cell("search.back()")
        before = self.cell("search.pause()").text
        self.run_away_and_mend("next_choice")
        self.assertEqual(self.cell("search.pause()").text, before)
        self.student.stop(self.student.start("search.step(); loop {}")).starts("这一格已停下")
        self.assertEqual(self.cell("search.pause()").text, before)
        self.cell("search.finish().tally().tries() + puzzle.seats() as u64").is_just("40")


class Lesson7(Runaways):
    number = 7

    def test_the_rest_of_the_lesson_runs_and_nothing_is_saved_twice(self):
        file = KIT / "notebooks/en/saved-once.json"
        self.addCleanup(file.unlink, missing_ok=True)
        [decisions] = [code for code in self.student.lesson if code.startswith("let d:")]
        [bars] = [code for code in self.student.lesson if "permutations" in code]
        self.cell(decisions)
        self.cell(f'let trace: Trace = puzzle.trace();\ntrace.save("{file.name}")?;')
        loaded = self.cell(f'let loaded = Trace::load("{file.name}")?;')
        file.unlink()
        self.run_away_and_mend("safe_set")
        self.assertIn("<img", self.cell(bars).html)
        self.cell("trace.tally().tries()").is_just("38")
        self.assertFalse(file.exists())
        self.cell("loaded.tally()").starts("The variable `loaded` was lost").says(
            f"Run cell [{loaded.number}] again", "let loaded = Trace::load"
        )


class Lesson4(Runaways):
    def test_the_lesson_goes_on_with_its_puzzle(self):
        self.run_away_and_mend("judge")
        self.cell(answer("all_solutions"))
        self.cell("puzzle.with_boat(3).unwrap().watch(all_solutions)").says("94 solutions")

    def test_a_loop_in_a_check_shows_the_first_lines_that_it_printed(self):
        for call in ['println!("{:900} n = {n}", "")', "dbg!(n)"]:
            self.cell(with_line("judge", f"let mut n = 0; loop {{ n += 1; {call}; }}"), "judge")
            report = self.cell("check.judge(judge)").says("endless loop", "The input was")
            shown = [line.rpartition("n = ")[2] for line in report.printed.splitlines()]
            self.assertEqual(shown, [*map(str, range(1, 11)), "…"])

    def test_right_code_that_prints_much_to_standard_error_passes(self):
        code = with_line("judge", "dbg!(next); dbg!(path);") + answer("all_solutions")
        self.cell(code, "judge")
        self.assertLess(self.cell("check.judge(judge)").says("✓").printed.count("\n"), 10)
        self.cell("check.all_solutions(all_solutions)").says("✓")

    def test_a_watched_search_that_is_stuck_shows_its_steps_and_costs_only_its_cell(self):
        self.cell("let depth: i32 = 3;")
        self.cell(
            "fn dig(n: i32, steps: &mut Steps) {\n    steps.accept(n);\n    while n > 0 {}\n}"
        )
        report = self.cell("watch(|steps| dig(depth, steps))").says("endless loop", "line 2 of")
        self.assertIn("river-player", report.lacks("Subprocess").html)
        self.cell("watch(|steps| dig(-depth, steps))").says("1 choice on its path")

    def test_the_manuals_search_can_be_watched(self):
        for page in ["watch.md", "watch.zh.md"]:
            manual = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
            run = self.cell(manual.split("```rust\n")[1].split("```")[0]).says("7 solutions")
            self.assertIn("steps.accept", run.html)

    def test_a_flood_is_cut_short_and_the_next_cell_has_none_of_it(self):
        for call in ['println!("{n}")', 'eprintln!("{n}")']:
            flood = self.student.stop(self.student.start(f"let n = 0; while n < 5 {{ {call}; }}"))
            flood.says("the rest is hidden", "This cell was stopped").lacks("Subprocess")
            self.assertLessEqual(flood.printed.count("\n"), 1010)
            self.cell("1 + 1").is_just("2")

    def test_a_flood_that_ends_keeps_its_last_lines_and_its_variables(self):
        flood = self.cell('let mut sum = 0; for n in 1..=5000 { sum += n; println!("{n}"); }')
        flood.says("\n1000\n", "Lines that followed: 4000", "\n5000\n").lacks("\n1001\n")
        self.cell("sum").is_just("12502500")

    def test_a_line_with_no_end_does_not_hang_the_kernel(self):
        endless = self.cell('loop { print!("x "); }').says("without ending the line")
        self.assertLess(len(endless.text), 30_000)
        self.cell("1 + 1").is_just("2")
        flushed = 'print!("a"); std::io::Write::flush(&mut std::io::stdout());'
        self.cell(flushed).starts("a\n").says("Add println!();")
        self.cell("1 + 1").is_just("2")

    def test_the_stop_button_ends_the_waiting_cells_and_is_harmless_between_cells(self):
        running = self.student.start("loop {}")
        waiting = self.student.send("loop {}")
        # Jupyter's two channels are not in step, so the second cell is given time to arrive.
        self.student.stop(self.student.linger(running))
        self.assertEqual(self.student.follow(waiting).status, "aborted")
        self.cell("let id = std::process::id();")
        self.student.manager.interrupt_kernel()
        self.student.linger(running)
        self.cell("id == std::process::id()").is_just("true")

    def test_the_stop_button_ends_the_compiler_and_that_costs_no_variable(self):
        self.cell("let id = std::process::id();")
        compiling = self.student.send("#[allow(long_running_const_eval)] const N: () = loop {}; N")
        self.student.follow(compiling, self.student.is_compiling)
        self.student.stop(compiling).starts("This cell was stopped")
        self.cell("id == std::process::id()").is_just("true")

    def test_a_lost_variable_is_back_for_the_tab_key(self):
        self.lose_variables()
        reply = self.student.reply_to(self.student.client.complete("puzzle.tra"))
        self.assertTrue(any(it.startswith("trace") for it in reply["matches"]), reply)

    def test_an_endless_recursion_is_named(self):
        self.cell("fn f(n: u64) -> u64 { f(n + 1) + 1 }\nf(0)").says("a recursion that never ends")
        self.cell("puzzle.seats()").is_just("2")

    def test_a_variable_comes_back_as_it_was_and_disturbs_no_other(self):
        for code in [
            "let base = 2;\nlet mut list = Vec::<i32>::new();",
            "let power = base.pow(3); // a comment\nfor n in 0..3 { list.push(n) }\nlist",
            "let base = 10;\nlet lent = &mut list; lent.push(power); drop(lent);",
            "struct P(i32);\nimpl P { fn up(&mut self) { self.0 += 1 } }\nlet mut p = P(0);",
            'p.up(); println!("once");',
        ]:
            self.assertEqual(self.cell(code).status, "ok", code)
        self.lose_variables()
        self.cell("let base = 20;")
        self.cell('println!("{list:?} {base} {}", p.0);').is_just("[0, 1, 2, 8] 20 1")

    def test_a_variable_that_might_come_back_different_does_not(self):
        self.cell("fn seed() -> i32 { 1 }", "seed")
        cells = {
            "changed": self.cell("let changed = seed();"),
            "timed": self.cell("use std::time::Instant;\nlet timed = Instant::now();"),
            "derived": self.cell("let derived = timed.clone();"),
            "shuffled": self.cell(
                "let shuffled = Vec::from_iter(std::collections::HashSet::from([1, 2]));"
            ),
            "torn": self.cell("let mut torn = vec![0];"),
        }
        self.cell("torn.push(1); torn[5]; torn.push(2);").says("panicked")
        self.cell("fn seed() -> i32 { loop {} }", "seed")
        self.lose_variables()
        for name, made in cells.items():
            self.cell(name).starts(f"The variable `{name}` was lost").says(f"[{made.number}]")
