//! The puzzle, D and S.

use itertools::Itertools;

use crate::model::{Decisions, Puzzle, SafeSet, Vector};
use crate::view::sheet::{Sheet, shows};

/// The members of a set that are written out.
const MOST_MEMBERS: usize = 40;

fn set(members: impl Iterator<Item = Vector>) -> String {
    let mut members = members.map(|member| member.to_string());
    let shown = members.by_ref().take(MOST_MEMBERS).collect_vec();
    format!("{{{}}}", shown.into_iter().chain(members.next().map(|_| "…".to_owned())).join(", "))
}

shows!(Puzzle, |puzzle| Some(puzzle.plot()));

impl Puzzle {
    fn sheet(&self) -> Sheet {
        let (language, words) = (self.language(), self.words());
        let (name, everyone, seats) =
            (self.name(), words.set_off(&words.party(self.everyone())), self.seats());
        let rowers = self.groups().iter().filter(|group| group.rows() && group.count() > 0);
        let rowers = words.set_off(&words.list(rowers.map(|group| group.label(language).into())));
        let rowing = self.groups().iter().any(|group| !group.rows()).then(|| {
            if rowers.is_empty() {
                say!(language, "谁都不会划船。", "Nobody can row.")
            } else {
                say!(language, "只有{rowers}会划船。", "Only {rowers} can row.")
            }
        });
        let moved = (self.start().east != self.everyone() || self.start().first_k() != 1)
            .then(|| words.banks(self.start()));
        Sheet::new(words.finished(say!(
            language,
            "{name}：{everyone}要从东岸到西岸，船上能坐 {seats} 位。",
            "{name}: take {everyone} from the east bank to the west, in a boat for {seats}."
        )))
        .lead(rowing)
        .lead(words.rules())
        .lead(moved)
    }
}

shows!(Decisions, Decisions::arrows);

impl Decisions {
    pub(in crate::view) fn sentence(&self) -> String {
        format!("D = {}", set(self.iter().copied()))
    }

    fn sheet(&self) -> Sheet {
        let (language, words) = (self.puzzle.language(), self.puzzle.words());
        let symbols = if words.has_course_symbols() { "d = (U,V)" } else { "d" };
        let heading = [language.pick("序号", "No."), symbols, language.pick("船上", "in the boat")];
        let row =
            |(i, &d): (usize, &Vector)| vec![(i + 1).to_string(), d.to_string(), words.party(d)];
        Sheet::new(self.sentence()).table(heading, self.iter().enumerate().map(row))
    }
}

shows!(SafeSet, SafeSet::on_grid);

impl SafeSet {
    fn sheet(&self) -> Sheet {
        /// Counting more would keep a notebook waiting.
        const MOST_POINTS: usize = 200_000;
        let (language, points) = (self.puzzle.language(), self.puzzle.point_count());
        let vectors = self.puzzle.words().coordinates("(R,G)");
        if points > MOST_POINTS {
            return Sheet::new(say!(
                language,
                "状态向量 {vectors} 共有 {points} 个，太多了，不再列出 S。",
                "There are {points} state vectors {vectors}, too many to list S."
            ));
        }
        let safe = self.len();
        Sheet::new(format!("S = {}", set(self.iter()))).lead([say!(
            language,
            "{points} 个状态向量 {vectors} 中，有 {safe} 个两岸都安全。",
            "Both banks are safe at {safe} of the {points} state vectors {vectors}."
        )])
    }
}
