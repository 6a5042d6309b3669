//! The mark of one check, once it is known which cells compile, and the reasons to review it.

use itertools::Itertools;

use super::{
    code::{MOST_TOKENS, Role},
    program::{Error, Workshop},
    results::{Grade, Mark},
    run_all::Unit,
    script::Check,
    trial::Run,
};

impl Run<'_> {
    /// The cell that failed to define a name which is missed by `error`, of the cell at `place`.
    fn missed(&self, place: usize, error: &Error) -> Option<usize> {
        let heading = error.text.lines().next()?;
        let is_missed = |(name, _): &(&str, _)| heading.contains(&format!("`{name}`"));
        Some(self.kernels[place].outdated().find(is_missed)?.1)
    }

    /// The error that a student has to mend first, for that of the cell at `place` to go.
    fn cause<'e>(&'e self, place: usize, error: &'e Error) -> &'e Error {
        let above =
            self.missed(place, error).and_then(|it| Some((it, self.error(&self.units[it])?)));
        above.map_or(error, |(cell, error)| self.cause(cell, error))
    }

    /// The mark of a check, which `ran` unless it does not compile.
    pub fn mark(&self, check: &Check, unit: &Unit, ran: Option<Mark>) -> Option<Mark> {
        let (language, kernel) = (self.workshop.language, &self.kernels[check.after]);
        let refused = |place, error| {
            Mark::new(Grade::DoesNotCompile, None, self.cause(place, error).text.clone())
        };
        // The kernel keeps an older version in force, and the lab refuses to check it.
        let mut outdated = kernel.outdated().filter(|(name, _)| *name != "check");
        let outdated = outdated.find(|(name, _)| unit.names.contains(*name));
        let mut mark = match (ran, outdated) {
            (Some(mark), None) => mark,
            (Some(mark), Some((_, cell))) if mark.status == Grade::NotStarted => {
                refused(cell, self.error(&self.units[cell])?)
            }
            (Some(mut mark), Some((name, _))) => {
                mark.doubt(say!(
                    language,
                    "{name} 的最后一个版本编译不过，批改的是它前面的版本。",
                    "The last version of {name} does not compile, so an earlier one was marked."
                ));
                mark
            }
            (None, _) => {
                let error = self.error(unit)?;
                // It compiles, but is not of the type that the check takes.
                let is_misfit = ["E0061", "E0308", "E0425"].contains(&&*error.code);
                if !check.is_meant && is_misfit && self.missed(check.after, error).is_none() {
                    return None;
                }
                refused(check.after, error)
            }
        };

        let named =
            check.code.statements().flat_map(|piece| &piece.words).filter(|it| *it != "check");
        let shown = named.filter_map(|name| self.script.cells[kernel.home(name)?].value(name));
        // The compiler's error quotes the code that it is about, which is not the one in force.
        let shown = shown.filter(|_| mark.status != Grade::DoesNotCompile);
        mark.code = shown.map(|piece| tidied(&piece.text)).unique().join("\n\n");
        self.review(check, unit, &mut mark);
        Some(mark)
    }

    /// Adds each reason to think that the student meant, or saw, another result.
    fn review(&self, check: &Check, unit: &Unit, mark: &mut Mark) {
        let (language, function) = (self.workshop.language, &check.function);
        let has_passed = mark.status == Grade::Passed;
        if check.is_stranded && !has_passed {
            mark.doubt(say!(
                language,
                "{function} 写在 Markdown 或纯文本单元格里，那里的代码不会运行。",
                "{function} stands in a Markdown or raw cell, where it is not run."
            ));
        }
        let is_held = |name: &String| self.kernels[self.units.len()].home(name).is_some();
        let lacked = pattern!(r"^error\[E0425\].*`(\w+)`").captures(&mark.report);
        if let Some(name) = lacked.map(|it| it[1].to_owned()).filter(is_held) {
            mark.doubt(say!(
                language,
                "定义 {name} 的单元格排在用到它的单元格后面。如果先运行定义它的那一格，也许能通过。",
                "The cell that defines {name} is below a cell that uses it. The notebook may pass if its cells are run in another order."
            ));
        }
        if check.has_rival && !has_passed {
            mark.doubt(say!(
                language,
                "笔记本里还有 {function} 的另一个版本或另一处检查，没有计入。",
                "The notebook has another version or another check of {function}, which did not count."
            ));
        }
        match check.saved {
            Some(saved) if saved == has_passed => {}
            Some(true) => mark.doubt(say!(
                language,
                "笔记本里保存的结果是 ✓，可是批改没有通过。",
                "The notebook was saved with a ✓, but did not pass in marking."
            )),
            Some(false) => mark.doubt(say!(
                language,
                "笔记本里保存的结果不是 ✓，可是批改通过了。",
                "The notebook was saved without a ✓, but passed in marking."
            )),
            None => self.unknowns(check, unit).into_iter().for_each(|doubt| mark.doubt(doubt)),
        }
    }

    /// What only the kernel itself could settle.
    fn unknowns(&self, check: &Check, unit: &Unit) -> Vec<String> {
        let Workshop { library, language, .. } = *self.workshop;
        let (cells, sources) = (&self.script.cells, self.sources([unit]));
        let bearing =
            sources.iter().map(|&n| (&cells[n], &self.units[n])).chain([(&check.code, unit)]);
        let has_error = bearing.clone().any(|(_, unit)| self.error(unit).is_some());
        let above = cells[..check.after].iter();
        let crates = above
            .clone()
            .flat_map(|it| it.dependencies())
            .filter(|it| has_error && !library.has(it));
        let crates = crates.map(|name| {
            say!(
                language,
                "它用了 {name}，批改时没有这个库。",
                "It uses the crate {name}, which marking does not have."
            )
        });
        let commands = above.flat_map(|it| &it.commands).filter(|it| it.starts_with(":clear"));
        let commands = commands.chain(bearing.clone().flat_map(|(code, _)| &code.commands));
        let commands = commands.filter(|it| !it.starts_with(":dep ")).map(|command| {
            say!(
                language,
                "没有执行内核命令 {command}。",
                "The kernel's command {command} was not run."
            )
        });
        let others = bearing.filter_map(|(code, unit)| {
            let is_odd = |role: &Role| matches!(role, Role::Let { is_plain: false, .. });
            let variable = code.pieces.iter().find(|piece| is_odd(&piece.role));
            Some(match self.error(unit) {
                _ if code.is_too_long => say!(
                    language,
                    "有一格超过了 {MOST_TOKENS} 个词和符号，没有读取。",
                    "A cell of over {MOST_TOKENS} words and signs was not read."
                ),
                error if error.map_or(unit.is_unsure, |it| unit.replayed.contains(&it.line)) => say!(
                    language,
                    "有一格用到了前面单元格的变量，但无法确定运行到这一格时，那个变量是否还存在。",
                    "A cell uses a variable from an earlier cell. Marking cannot tell whether the variable still existed when that cell was run."
                ),
                Some(_) => return None,
                None => {
                    let line = variable?.text.lines().next()?;
                    say!(
                        language,
                        "内核可能无法保存 `{line}` 定义的变量。如果是这样，这一格在笔记本里就会运行失败。",
                        "The kernel may be unable to keep the variable made by `{line}`. If so, that whole cell fails in the notebook."
                    )
                }
            })
        });
        crates.chain(commands).chain(others).unique().collect()
    }
}

/// Code without the gaps that its comments have left.
fn tidied(code: &str) -> String {
    code.lines()
        .map(str::trim_end)
        .filter(|line| !["", "///"].contains(&line.trim_start()))
        .join("\n")
}
