//! The exercises that can be marked: the kit's, and those in a teacher's lessons.

use std::{collections::BTreeSet, path::Path, sync::Arc};

use itertools::Itertools;
use river_crossing::{
    Language,
    internal::{functions, tokens},
};

use super::{
    calls::{Call, NOTED, noted},
    code::Code,
    results::{Exercise, Skipped},
    run_all::run_all,
    script::{OwnCheck, Script, Task},
    work::{Reader, Work},
};
use crate::{failure::Failure, handout, kit, output::Output};

/// A lesson in one language.
pub struct Lesson {
    pub path: String,
    pub work: Work,
    pub tasks: Vec<Task>,
}

impl Lesson {
    fn stem(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default().trim_end_matches(".ipynb")
    }
}

#[derive(Default)]
pub struct Catalogue {
    /// In the lessons' order.
    pub exercises: Vec<Exercise>,
    /// The kit's, and then the teacher's.
    pub lessons: Vec<Lesson>,
    /// The teacher's functions with a `todo!()` that nothing checks.
    pub skipped: Vec<Skipped>,
    /// The methods of the kit's checker.
    methods: Vec<String>,
}

impl Catalogue {
    /// Reads the kit's lessons, and the teacher's in `folder`, none of which may be the `output`.
    pub fn read(
        folder: Option<&Path>,
        output: &Output,
        reader: &mut Reader,
        language: Language,
    ) -> Result<Self, Failure> {
        let kit = kit::files().into_iter().map(|(path, content)| (path, content.to_vec()));
        let own =
            folder.map(|folder| handout::read(folder, language)).transpose()?.unwrap_or_default();
        for (folder, (path, _)) in folder.into_iter().cartesian_product(&own) {
            output.spare(&folder.join(path), language)?;
        }
        let mut catalogue = Self::default();
        for (is_kits, files) in [(true, kit.collect()), (false, own)] {
            // An exercise takes its lesson's title from the first that sets it.
            let is_foreign = |path: &str| !path.contains(&format!("/{}/", language.code()));
            let files = files.into_iter().filter(|(path, _)| path.ends_with(".ipynb"));
            for (path, content) in files.sorted_by_key(|(path, _)| (is_foreign(path), path.clone()))
            {
                let work = reader.work(&content, language);
                let work = work.map_err(|cause| Failure::Input(format!("{path}: {cause}")))?;
                let named = work.cells.iter().filter_map(|cell| cell.exercise.clone());
                catalogue.methods.extend(named.filter(|_| is_kits));
                catalogue.add(Lesson { path, work, tasks: Vec::new() }, reader, language);
            }
        }
        Ok(catalogue)
    }

    /// An exercise is a function that holds a `todo!()`, and its check is the next code cell.
    fn add(&mut self, mut lesson: Lesson, reader: &mut Reader, language: Language) {
        let cells = lesson.work.cells.iter().map(|cell| cell.code.clone()).collect_vec();
        for (place, code) in cells.iter().enumerate() {
            for function in starters(code) {
                let next = cells.get(place + 1);
                let is_kits = self.methods.contains(&function)
                    && next.is_some_and(|it| it.bare == format!("check.{function}({function})"));
                let own_check = next.filter(|_| !is_kits).and_then(|cell| {
                    let whole = self.whole_check(&cells[..=place], cell);
                    let can_fail = pattern!(r"\b(assert(_eq|_ne)?|panic)\s*!").is_match(&whole)
                        || whole.contains(NOTED);
                    can_fail.then(|| OwnCheck { cell: cell.clone(), whole: reader.code(whole) })
                });
                if is_kits || own_check.is_some() {
                    let exercise = self.place_of(&lesson, &function, own_check.as_ref());
                    let quotes = lesson.work.quotes(&function);
                    lesson.tasks.push(Task { exercise, function, own_check, quotes });
                } else {
                    let reason = say!(
                        language,
                        "{function} 里有 todo!()，可是下一个代码单元格里没有断言，也没有 .report()，所以没法批改",
                        "{function} holds a todo!(), but cannot be marked: the next code cell has no assertion and no .report()"
                    );
                    self.skipped.push(Skipped { file: lesson.path.clone(), reason });
                }
            }
        }
        self.lessons.push(lesson);
    }

    /// The exercise that a lesson sets with this function. It is new unless a lesson of the same
    /// name, or one with the same check, has set it.
    fn place_of(&mut self, lesson: &Lesson, function: &str, check: Option<&OwnCheck>) -> usize {
        let form = |check: Option<&OwnCheck>| check.map(|it| it.cell.bare.clone());
        let lessons = self.lessons.iter().chain([lesson]);
        let mut tasks = lessons.flat_map(|it| it.tasks.iter().map(move |task| (it, task)));
        let same = tasks.find(|(other, task)| {
            task.function == function
                && (other.stem() == lesson.stem() || form(task.own_check.as_ref()) == form(check))
        });
        if let Some((_, task)) = same {
            return task.exercise;
        }
        let is_taken = self.exercises.iter().any(|it| it.name == function);
        self.exercises.push(Exercise {
            name: if is_taken {
                format!("{}/{function}", lesson.stem())
            } else {
                function.to_owned()
            },
            lesson: lesson.work.title.clone().unwrap_or(lesson.stem().to_owned()),
            number: lesson.tasks.len() + 1,
        });
        self.exercises.len() - 1
    }

    /// A teacher's `check`, after the functions, constants and variables that it takes from the cells
    /// `above`. A student cannot then change the check by changing those.
    fn whole_check(&self, above: &[Arc<Code>], check: &Code) -> String {
        let kernel = run_all(above, |_| true).0.swap_remove(above.len());
        let is_teachers = |cell: usize| starters(&above[cell]).is_empty();
        let variables = kernel.variables_for(check.statements()).into_iter();
        let mut pieces = variables.filter(|it| is_teachers(it.0)).map(|it| it.1).collect_vec();
        let mut words =
            pieces.iter().copied().chain(&check.pieces).flat_map(|it| &it.words).collect_vec();
        let mut taken = BTreeSet::from(["check"]);
        while let Some(word) = words.pop() {
            let home =
                kernel.home(word).filter(|&cell| is_teachers(cell) && check.value(word).is_none());
            if let Some(piece) = home.and_then(|cell| above[cell].value(word))
                && taken.insert(word)
            {
                words.extend(&piece.words);
                pieces.insert(0, piece);
            }
        }
        let text = pieces.iter().map(|piece| &piece.text).chain([&check.text]).join("\n");
        let is_kits = |call: &Call| call.receiver == "check" && self.methods.contains(&call.method);
        noted(
            &text,
            |it| {
                is_kits(it)
                    || it.method == "exercise"
                    || (it.receiver == "check" && it.method == "search")
            },
            |it| is_kits(it) || it.method == "report",
        )
    }

    /// The names of the lessons' files.
    pub fn stems(&self) -> Vec<String> {
        self.lessons.iter().map(|lesson| lesson.stem().to_owned()).unique().collect()
    }

    /// Finds the exercises in a notebook. Where several lessons set one, the lesson that has most
    /// cells in common with the notebook counts, and of equals the teacher's.
    pub fn script(&self, work: &Work, reader: &mut Reader) -> Script {
        let own: BTreeSet<_> = work.cells.iter().map(|cell| &cell.code.text).collect();
        let likeness = |it: &&Lesson| {
            it.work.cells.iter().filter(|cell| own.contains(&cell.code.text)).count()
        };
        let tasks =
            self.lessons.iter().sorted_by_cached_key(likeness).rev().flat_map(|it| &it.tasks);
        Script::new(work, tasks.unique_by(|task| task.exercise), reader)
    }

    /// The functions that a notebook tests as a teacher would, but that are no known exercise.
    pub fn unknown<'a>(&self, work: &'a Work) -> Vec<&'a String> {
        let is_known = |name: &String| {
            self.lessons.iter().flat_map(|it| &it.tasks).any(|it| it.function == *name)
        };
        let pairs = work.cells.iter().map(|cell| &cell.code).tuple_windows();
        let tested = pairs
            .flat_map(|(above, below)| above.functions.iter().filter(|name| below.tests(name)));
        tested.filter(|name| !is_known(name)).unique().collect()
    }
}

/// The functions of a cell that hold a `todo!()`.
fn starters(code: &Code) -> Vec<String> {
    if !code.text.contains("todo") {
        return Vec::new();
    }
    let gaps =
        tokens(&code.text).tuple_windows().filter(|(a, b)| (a.text, b.text) == ("todo", "!"));
    let lines = gaps.map(|(gap, _)| code.text[..gap.start].matches('\n').count()).collect_vec();
    let functions = functions(&code.text).into_iter();
    let starters = functions.filter(|it| lines.iter().any(|line| it.lines.contains(line)));
    starters.map(|function| function.name.to_owned()).unique().collect()
}
