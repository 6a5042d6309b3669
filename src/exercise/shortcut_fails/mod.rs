use super::engine::*;
use crate::model::Vector;
use crate::view::plots::marked;

const HELP: Help = Help {
    zh: [
        "人鬼一样多时捷径是对的，所以让人比鬼多。",
        "有 3 个人、2 个鬼时，找一个两岸都有人、两岸都安全、R 却不等于 G 的点。",
    ],
    en: [
        "The shortcut is right for equal groups, so take more humans than ghosts.",
        "With 3 humans and 2 ghosts, find a point with humans on both banks, both safe, and R unlike G.",
    ],
    answer: include_str!("answer.rs"),
};

/// The largest group whose grid is still easy to read.
const LARGEST_GROUP: i32 = 9;

impl Checker {
    /// Lesson 5: any `[humans, ghosts, r, g]` at which the text's shortcut disagrees with S.
    pub fn shortcut_fails(&self, shortcut_fails: fn() -> [i32; 4]) -> Report {
        self.examine(HELP, move |check| {
            let (language, [humans, ghosts, r, g]) = (check.language, check.value(shortcut_fails)?);
            if ![humans, ghosts].iter().all(|count| (1..=LARGEST_GROUP).contains(count)) {
                return Err(Finding::new(say!(
                    language,
                    "人数和鬼数都请在 1 到 {LARGEST_GROUP} 之间选。",
                    "Keep both groups between 1 and {LARGEST_GROUP}."
                )));
            }
            let (puzzle, east) = (check.sized([humans, ghosts, 2]), Vector::from([r, g]));
            if puzzle.check_bounds(&east).is_err() {
                let everyone = puzzle.everyone();
                return Err(Finding::new(say!(
                    language,
                    "{east} 不在网格上：网格从 (0,0) 到 {everyone}。",
                    "{east} is off the grid, which runs from (0,0) to {everyone}."
                )));
            }
            let (claim, truth) = (shortcut(counts(&puzzle, east)), safety(&puzzle, east));
            let said = if claim {
                language.pick("安全", "safe")
            } else {
                language.pick("不安全", "unsafe")
            };
            let agrees = claim == puzzle.is_safe(east);
            let sentence = if agrees {
                say!(
                    language,
                    "捷径说 {east} {said}，它没说错：{truth}。",
                    "The shortcut calls {east} {said}, and rightly: {truth}."
                )
            } else {
                say!(
                    language,
                    "正确：捷径说 {east} {said}，可是{truth}。",
                    "Right: the shortcut calls {east} {said}, but {truth}."
                )
            };
            let picture = marked(&puzzle, &[(east, east.to_string())], sentence.clone());
            let finding = Finding::new(sentence).showing(&picture);
            if agrees { Err(finding) } else { Ok(finding) }
        })
    }
}
