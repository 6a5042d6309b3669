//! Works out the homework's marks again, from the answers in the texts that were handed in.

use std::{cmp::Reverse, collections::HashMap};

use itertools::Itertools;
use river_crossing::{Language, Puzzle, Status};

use super::{
    download::File,
    results::{Exercise, First, Grade, Mark, Skipped},
    students::Owner,
};
use crate::quiz::{
    Question, Reply,
    computer::{self, ROWS},
    hand_in::{Answers, Flaw, HandIn},
    homework::{self, Task},
};

/// The marks of every text in a download.
pub struct Homework<'a> {
    exercises: Vec<homework::Exercise>,
    marks: HashMap<&'a HandIn, Vec<Mark>>,
    /// The texts that are not whole.
    pub skipped: Vec<Skipped>,
    language: Language,
}

impl<'a> Homework<'a> {
    pub fn mark(files: &'a [File], language: Language) -> Self {
        let texts = files.iter().flat_map(|file| file.texts().iter().map(move |it| (file, it)));
        let texts = texts.collect_vec();
        let exercises = if texts.is_empty() { Vec::new() } else { homework::exercises(language) };
        let orders = if texts.is_empty() { Vec::new() } else { computer::orders(language) };
        let mut judge = Judge { exercises: &exercises, orders, checked: HashMap::new(), language };
        let (mut marks, mut skipped) = (HashMap::new(), Vec::new());
        for (file, text @ HandIn { number, answers, .. }) in texts {
            let answers = answers.as_ref().map_err(|flaw| *flaw);
            // With its sum right, an answer that no page takes is from a later release.
            match answers.and_then(|it| judge.marks(number, it).ok_or(Flaw::Newer)) {
                Ok(own) => _ = marks.insert(text, own),
                Err(flaw) => {
                    let parts = [text.who(), flaw.reason(language)];
                    let reason = parts.iter().filter(|it| !it.is_empty()).join(": ");
                    skipped.push(Skipped { file: file.shown(), reason });
                }
            }
        }
        Self { exercises, marks, skipped, language }
    }

    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    /// Its exercises are not the lessons' of the same names, since their lines are only chosen.
    pub fn columns(&self) -> impl Iterator<Item = Exercise> {
        self.exercises.iter().zip(1..).map(|(it, number)| Exercise {
            name: format!("homework/{}", it.name),
            lesson: homework::title(self.language),
            number,
        })
    }

    /// The marks of a student's best text, by their columns. Of equals, that is the one with most
    /// begun, and then the one with most mistakes, since first answers can be cleared but not mended.
    pub fn marks_of(&self, owner: &Owner) -> Vec<(String, Mark)> {
        let count = |marks: &[Mark], status| marks.iter().filter(|it| it.status == status).count();
        let texts = owner.texts.iter().filter_map(|(_, text)| self.marks.get(text));
        let best = texts.max_by_key(|marks| {
            let mistakes = marks.iter().flat_map(Mark::mistakes).count();
            (count(marks, Grade::Passed), Reverse(count(marks, Grade::NotStarted)), mistakes)
        });
        self.columns().map(|it| it.name).zip(best.into_iter().flatten().cloned()).collect()
    }
}

struct Judge<'a> {
    exercises: &'a [homework::Exercise],
    orders: Vec<Puzzle>,
    /// The marks of the code that has been run, by its text.
    checked: HashMap<String, Mark>,
    language: Language,
}

impl Judge<'_> {
    /// A mark for each exercise, if the page could have given these answers.
    fn marks(&mut self, number: &str, all: &[Answers]) -> Option<Vec<Mark>> {
        let exercises = Some(self.exercises).filter(|it| it.len() == all.len())?;
        let mark = |(exercise, answers): (&homework::Exercise, &Answers)| match &exercise.task {
            Task::Question(question) => self.mark(answers, 1, |_, _, it| asked(question, it)),
            Task::Function(_, function) => self.mark(answers, 1, |judge, _, answer| {
                let (language, code) = (judge.language, function.code(answer, judge.language)?);
                let run = |text: &String| Mark {
                    code: text.clone(),
                    ..mark(Reply::from(&code.run(language)))
                };
                Some(judge.checked.entry(code.to_string()).or_insert_with_key(run).clone())
            }),
            Task::Computer => self.table(number, answers),
        };
        exercises.iter().zip(all).map(mark).collect()
    }

    /// The mark of an exercise of so many `questions`, where `judge` marks an answer to one of them.
    fn mark(
        &mut self,
        answers: &Answers,
        questions: usize,
        judge: impl Fn(&mut Self, usize, &str) -> Option<Mark>,
    ) -> Option<Mark> {
        (answers.len() <= questions).then_some(())?;
        let language = self.language;
        let [firsts, lasts] = [0, 1].map(|which| {
            let marks = answers.iter().enumerate().map(|(n, it)| judge(self, n, &it[which]));
            marks.collect::<Option<Vec<_>>>()
        });
        let overall = |marks: &[Mark]| match marks.iter().find_or_last(|it| it.is_wrong()) {
            None => Mark::new(
                Grade::NotStarted,
                None,
                say!(language, "○ 没有作答。", "○ Not answered."),
            ),
            Some(mark) if mark.is_wrong() || marks.len() == questions => mark.clone(),
            Some(_) => Mark::new(
                Grade::Failed,
                Some("unfinished"),
                say!(language, "○ 没有做完。", "○ It was left unfinished."),
            ),
        };
        let (firsts, lasts) = (firsts?, lasts?);
        let status = overall(&firsts).status;
        let mistakes = firsts.into_iter().filter(Mark::is_wrong).unique_by(|it| it.mistake.clone());
        Some(Mark {
            first: Some(First { status, mistakes: mistakes.collect() }),
            ..overall(&lasts)
        })
    }

    /// "Be the computer", with how far the student got.
    fn table(&mut self, number: &str, answers: &Answers) -> Option<Mark> {
        let puzzle = &self.orders[computer::place_for(number, self.orders.len())];
        let rows = computer::rows(puzzle);
        let questions = rows
            .iter()
            .enumerate()
            .flat_map(|(n, row)| row.questions.iter().map(move |it| (n, it)));
        let questions = questions.collect_vec();
        let mut mark = self.mark(answers, questions.len(), |_, n, it| asked(questions[n].1, it))?;
        let [at_first, in_the_end] = [0, 1].map(|which| {
            let is_right =
                |n: usize| Some(!asked(questions[n].1, &answers.get(n)?[which])?.is_wrong());
            let faulty = (0..questions.len()).filter(|&n| is_right(n) != Some(true));
            ROWS - faulty.map(|n| questions[n].0).dedup().count()
        });
        let tally = say!(
            self.language,
            "{ROWS} 步里做对了 {in_the_end} 步，其中 {at_first} 步一次就对。",
            "Rows right: {in_the_end} of {ROWS}. Right at the first answer: {at_first}."
        );
        mark.report = match mark.status {
            Grade::Passed => format!("✓ {tally}"),
            _ => format!("{}\n{tally}", mark.report),
        };
        Some(mark)
    }
}

/// The mark of an answer, with the question and the choice where the summary shows a student's code.
fn asked(question: &Question, answer: &str) -> Option<Mark> {
    let mut mark = mark(question.reply(answer)?);
    let chosen = question.option(answer).map(|text| format!("→ {text}"));
    mark.code = [question.prompt.replace('`', "")].into_iter().chain(chosen).join("\n");
    Some(mark)
}

fn mark(Reply { status, mistake, text, html }: Reply) -> Mark {
    let grade = match status {
        Status::Passed => Grade::Passed,
        Status::DidNotFinish => Grade::DidNotFinish,
        _ => Grade::Failed,
    };
    let (name, question) = mistake.unzip();
    Mark { question, html: html.filter(|_| grade != Grade::Passed), ..Mark::new(grade, name, text) }
}
