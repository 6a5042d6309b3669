//! Crossings, paths, and what the backtracking searches leave behind.

use itertools::Itertools;

use crate::model::{Refusal, State};
use crate::search::{
    Attempt, Count, Outcome, Pause, Reachable, Search, Solutions, Sought, Trace, Trajectory,
};
use crate::view::sheet::{Sheet, shows};
use crate::view::words::{CROSSINGS, SOLUTIONS, counted, formula};

shows!(Attempt, |attempt| Some(attempt.plot()));

impl Attempt {
    /// The formula with its numbers filled in, then the verdict and its reason.
    pub fn sentence(&self) -> String {
        let verdict = self.puzzle.words().judgement(self.decision, self.verdict());
        if matches!(self.refusal, Some(Refusal::Malformed(_))) {
            return verdict;
        }
        let formula = formula(self.from, self.decision, self.to());
        say!(self.puzzle.language(), "{formula}。{verdict}", "{formula}. {verdict}")
    }

    fn sheet(&self) -> Sheet {
        Sheet::new(self.sentence())
    }
}

shows!(Trajectory, |trajectory| Some(trajectory.plot()));

impl Trajectory {
    fn sheet(&self) -> Sheet {
        let (language, words) = (self.puzzle.language(), self.puzzle.words());
        let (crossings, end) =
            (counted(language, self.crossings(), CROSSINGS), words.state(self.end()));
        let lead = if self.is_solution() {
            say!(language, "{crossings}，全部到达西岸。", "Everyone is across, in {crossings}.")
        } else {
            say!(language, "{crossings}之后：{end}。", "After {crossings}: {end}.")
        };
        let refused = self.refused.as_ref().map(|attempt| {
            let k = self.states[0].first_k() + self.crossings();
            say!(language, "k = {k} 行不通：{}", "Stopped at k = {k}: {}", attempt.sentence())
        });
        let doomed = self.puzzle.check_safety(&self.states[0].east).err().map(|danger| {
            say!(
                language,
                "但起点就不安全：{}。",
                "But the start is unsafe: {}.",
                words.cause(danger)
            )
        });
        self.tabulate(Sheet::new(lead).lead(refused).lead(doomed))
    }

    fn tabulate(&self, sheet: Sheet) -> Sheet {
        if self.crossings() == 0 {
            return sheet;
        }
        let (language, words) = (self.puzzle.language(), self.puzzle.words());
        let row = |(k, (&from, &to)): (usize, (&State, &State))| {
            let d = from.decision_to(to);
            let way = if from.boat.sign() < 0 {
                language.pick("← 去", "← go")
            } else {
                language.pick("→ 回", "→ return")
            };
            vec![k.to_string(), formula(from, d, to), way.to_owned(), words.party(d)]
        };
        let rows = (self.states[0].first_k()..).zip(self.states.iter().tuple_windows()).map(row);
        sheet.table(
            language
                .pick(["k", "状态转移", "方向", "船上"], ["k", "transfer", "way", "in the boat"]),
            rows,
        )
    }
}

shows!(Solutions, |solutions| {
    (solutions.proof.is_some() || !solutions.is_empty()).then(|| solutions.plot())
});

impl Solutions {
    fn sheet(&self) -> Sheet {
        let (language, words) = (self.puzzle.language(), self.puzzle.words());
        let outcome = words.outcome(self.outcome(), self.len() as u64);
        let sheet = match (self.sought, &self[..]) {
            (_, []) => self.proof.as_ref().map_or_else(|| Sheet::new(outcome), Reachable::sheet),
            (Sought::All, all) => {
                let row = |(i, solution): (usize, &Trajectory)| {
                    let states = solution.states.iter().map(|state| state.east).join(" → ");
                    vec![(i + 1).to_string(), solution.crossings().to_string(), states]
                };
                let heading = language
                    .pick(["解", "渡河次数", "东岸的状态"], ["No.", "crossings", "the east bank"]);
                Sheet::new(outcome).table(heading, all.iter().enumerate().map(row))
            }
            (sought, [only, ..]) => {
                let crossings = counted(language, only.crossings(), CROSSINGS);
                only.tabulate(Sheet::new(if sought == Sought::Shortest {
                    say!(
                        language,
                        "有解：最短的解要 {crossings}。",
                        "Solved: a shortest solution takes {crossings}."
                    )
                } else {
                    say!(
                        language,
                        "有解：找到的第一个解要 {crossings}。",
                        "Solved: the first solution found takes {crossings}."
                    )
                }))
            }
        };
        let legend = words.legend().filter(|_| !sheet.table.is_empty());
        sheet
            .lead(legend)
            .foot(self.tally.filter(|tally| tally.tries() > 0).map(|tally| words.tally(tally)))
    }
}

shows!(Pause, |pause| Some(pause.plot()));

impl Pause {
    /// What has just happened: the try with its verdict, or the backtrack.
    pub fn sentence(&self) -> String {
        let (language, words) = (self.puzzle.language(), self.puzzle.words());
        let step = self.last.map(|step| words.step(&step));
        let ending =
            self.outcome().map(|outcome| words.outcome(outcome, outcome.found(self.tally())));
        step.into_iter()
            .chain(ending)
            .reduce(|step, ending| words.then(&step, &ending))
            .unwrap_or_else(|| {
                let start = words.state(self.puzzle.start());
                say!(language, "还没有尝试。起点是 {start}。", "No try yet. The start is {start}.")
            })
    }

    fn sheet(&self) -> Sheet {
        /// The top of the stack is where things happen.
        const MOST_ROWS: usize = 20;
        let (language, words) = (self.puzzle.language(), self.puzzle.words());
        let (path, choice, k) = (self.path(), self.choice(), self.k());
        let chosen = |j: usize| match choice[j] {
            0 => "0".to_owned(),
            place => format!("{place}  {}", self.puzzle.d()[place - 1]),
        };
        let row = |(j, state): (usize, &State)| vec![j.to_string(), words.state(*state), chosen(j)];
        let rows =
            (path[0].first_k()..).zip(&path).skip(path.len().saturating_sub(MOST_ROWS)).map(row);
        let pending = self
            .outcome()
            .is_none()
            .then(|| vec![(k + 1).to_string(), "?".to_owned(), chosen(k + 1)]);
        let counter = self.last.map(|_| format!("k = {k}, i = {}", self.i()));
        Sheet::new(self.sentence())
            .table(["k", language.pick("状态", "state"), "choice[k]"], rows.chain(pending))
            .foot(counter)
            .foot(self.last.map(|step| words.tally(step.tally)))
    }
}

shows!(Search, |search| Some(search.pause().plot()));

impl Search {
    fn sheet(&self) -> Sheet {
        self.pause().sheet()
    }
}

shows!(Trace);

impl Trace {
    fn sheet(&self) -> Sheet {
        let (words, tally) = (self.puzzle().words(), self.tally());
        let found = self.outcome().found(tally);
        Sheet::default()
            .lead(self.replay().map(|step| words.step(&step)))
            .foot(words.legend())
            .foot([words.outcome(self.outcome(), found), words.tally(tally)])
    }
}

shows!(Count);

impl Count {
    fn sheet(&self) -> Sheet {
        let (language, words) = (self.puzzle.language(), self.puzzle.words());
        let solutions = counted(language, self.digits().unwrap_or_default(), SOLUTIONS);
        Sheet::new(match (self.outcome(), self.sought) {
            (Outcome::Solved, Sought::All) => say!(
                language,
                "共有 {solutions}（只算状态不重复的）。",
                "{solutions} with no state repeated."
            ),
            (Outcome::Solved, _) => say!(
                language,
                "渡河次数最少的解：共 {solutions}。",
                "{solutions} with the fewest crossings."
            ),
            (Outcome::Limit(limit), _) => say!(
                language,
                "已达上限（{}），还没有数完，所以不给出数目。",
                "Limit reached ({}). The count is partial, so no number is given.",
                words.limit(limit)
            ),
            (impossible, _) => words.outcome(impossible, 0),
        })
    }
}
