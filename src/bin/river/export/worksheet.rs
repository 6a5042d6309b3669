//! The homework sheet and its key, computed for one size and one order of D.

use itertools::Itertools;
use minijinja::{Value, context};
use pulldown_cmark::{Event, HeadingLevel, Tag};
use river_crossing::{Kind, Language, Puzzle, Trace, Trajectory, Vector};

use super::manuscript::{Manuscript, SHEETS};
use super::{folder::File, markdown, pages, placeholders, verbatim};
use crate::failure::Failure;

/// Beyond these, the grid is too fine for a pen and D too long for its line.
const MOST_OF_A_GROUP: i32 = 6;
const MOST_SEATS: i32 = 4;
/// The table's length: what fits the page.
const ROWS: usize = 16;
/// How many crossings students are left to find, and so the fewest that a puzzle may need.
const ENDING: usize = 3;

/// A puzzle that makes a fair sheet.
pub struct Worksheet {
    puzzle: Puzzle,
    solution: Trajectory,
    danger: Vector,
}

impl Worksheet {
    /// Refuses a puzzle that would not fit the paper, has no solution or leaves nothing to ask.
    pub fn new(puzzle: Puzzle) -> Result<Self, Failure> {
        let language = puzzle.language();
        let (everyone, seats) = (puzzle.everyone(), puzzle.seats());
        let refuse = |cause: String| {
            let (humans, ghosts) = (everyone[0], everyone[1]);
            Failure::Input(say!(
                language,
                "无法为 --humans {humans} --ghosts {ghosts} --boat {seats} 出练习纸：{cause}。可以试试 --humans 4 --ghosts 4 --boat 3",
                "no worksheet for --humans {humans} --ghosts {ghosts} --boat {seats}: {cause}. Try --humans 4 --ghosts 4 --boat 3"
            ))
        };
        if everyone.iter().any(|&count| count > MOST_OF_A_GROUP) || seats > MOST_SEATS {
            return Err(refuse(say!(
                language,
                "纸上最多排得下 {MOST_OF_A_GROUP} 人、{MOST_OF_A_GROUP} 鬼、{MOST_SEATS} 个座位",
                "the page has room for {MOST_OF_A_GROUP} humans, {MOST_OF_A_GROUP} ghosts and {MOST_SEATS} seats at most"
            )));
        }
        let Some(solution) = puzzle.shortest().first().cloned() else {
            return Err(refuse(say!(language, "此题无解", "that puzzle has no solution")));
        };
        let Some(danger) = danger(&puzzle).filter(|_| solution.crossings() >= ENDING) else {
            return Err(refuse(say!(
                language,
                "题目太简单，要么没有不安全的状态，要么一次就能渡完",
                "it is too easy, since no state is unsafe or one crossing is enough"
            )));
        };
        Ok(Self { puzzle, solution, danger })
    }

    /// The students' sheet and the teacher's key.
    pub fn files(&self, manuscript: &Manuscript, language: Language) -> Result<Vec<File>, Failure> {
        let style = Value::from_safe_string(manuscript.read("sheet.css")?);
        let (name, title) = (self.name(), self.title(language));
        let sheet = self.questions(language).map_err(|error| Failure::Input(error.to_string()))?;
        let places = [("students", "worksheets"), ("teacher", "keys")];
        let file = |(markdown, (reader, kind))| {
            let text = manuscript.fill(markdown, language, context! { sheet => &sheet })?.text;
            let sides: Value = verbatim::split(&text, "---").into_iter().map(side).collect();
            let path = format!("{reader}/{}/{kind}/{name}.html", language.code());
            Ok(pages::page(
                "sheet.html",
                path,
                &title,
                language,
                context! { sides, style => &style },
            ))
        };
        SHEETS.into_iter().zip(places).map(file).collect()
    }

    /// Differs for each size and order, so that sheets can lie side by side.
    fn name(&self) -> String {
        let order = self.puzzle.decisions().iter().map(|d| d.iter().join("")).join("-");
        format!("{}-{}_{order}", self.puzzle.everyone().iter().join("-"), self.puzzle.seats())
    }

    fn title(&self, language: Language) -> String {
        let (everyone, seats) = (self.puzzle.everyone(), self.puzzle.seats());
        let (humans, ghosts, d) =
            (everyone[0], everyone[1], self.puzzle.decisions().iter().join(" "));
        say!(
            language,
            "{humans} 人 {ghosts} 鬼，船坐 {seats} 位 · {d}",
            "Humans {humans}, ghosts {ghosts}, seats {seats} · {d}"
        )
    }

    /// The placeholder `sheet`.
    fn questions(&self, language: Language) -> Result<Value, river_crossing::Error> {
        let puzzle = self.puzzle.in_language(language);
        let (states, decisions) = (self.solution.states(), self.solution.decisions());
        let resume = decisions.len() - ENDING;
        let ending = puzzle.starting_at(states[resume])?.follow(&decisions[resume..]);
        // A return trip in mid-journey, so that it gives away neither the table nor the ending.
        let k = (decisions.len() + 1) / 4 * 2;
        let trace = puzzle.trace();
        let steps = placeholders::steps(&trace);
        let rows = |skipped| steps.iter().skip(skipped).take(ROWS).cloned().collect::<Value>();
        let skipped = rows_to_skip(&trace);
        Ok(context! {
            humans => puzzle.everyone()[0],
            ghosts => puzzle.everyone()[1],
            seats => puzzle.seats(),
            rows => rows(0),
            table => context! { skipped, rows => rows(skipped), before => placeholders::after(&puzzle, skipped) },
            ending => placeholders::trajectory(&ending),
            sample => context! {
                k,
                state => states[k - 1].east.to_string(),
                decision => decisions[k - 1].to_string(),
                to => states[k].east.to_string(),
            },
            unsafe => context! {
                state => self.danger.to_string(),
                west => (puzzle.everyone() - self.danger).to_string(),
            },
            reversed => placeholders::puzzle(puzzle.with_order(puzzle.decisions().iter().rev())?),
            puzzle => placeholders::puzzle(puzzle),
        })
    }
}

/// Where the table must begin if it is to hold the first backtrack, and the try after it too.
fn rows_to_skip(trace: &Trace) -> usize {
    let backtrack = trace.events().iter().position(|event| event.kind == Kind::Backtrack);
    backtrack.filter(|&row| row >= ROWS).map_or(0, |row| row + 2 - ROWS)
}

/// A point that fails on the west bank, which is the one that students forget.
fn danger(puzzle: &Puzzle) -> Option<Vector> {
    let everyone = puzzle.everyone();
    // One human with all the ghosts: if that is safe, so is every point.
    let east = everyone - Vector::from([1, everyone[1]]);
    (everyone[0] > 0 && !puzzle.is_safe(east)).then_some(east)
}

/// One side of the paper, as its columns. What comes before the first question spans them.
fn side(text: &str) -> Value {
    let question = markdown::parse(text).find(|(event, _)| {
        matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }))
    });
    let (top, questions) = text.split_at(question.map_or(0, |(_, at)| at.start));
    let columns: Value =
        verbatim::split(questions, "|||").into_iter().map(markdown::render).collect();
    context! { top => markdown::render(top), columns }
}
