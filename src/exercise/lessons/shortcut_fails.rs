use super::common::*;
use crate::view::plots::marked;

#[expect(dead_code, reason = "any right answer passes, so this one is only shown")]
fn shortcut_fails() -> [i32; 4] {
    let (humans, ghosts): (i32, i32) = (3, 2);
    let (r, g): (i32, i32) = (2, 1);
    [humans, ghosts, r, g]
}

help! { shortcut_fails:
    "人鬼一样多时简便判断是对的，所以让人比鬼多。",
    "The shortcut is right for equal groups, so take more humans than ghosts.";
    "试试 3 个人、2 个鬼。找一个点：两岸都有人，两岸都安全，但是 R 不等于 G。",
    "Try 3 humans and 2 ghosts. Look for a point where both banks have humans and both are safe, but R is not equal to G.";
}

/// The largest group whose grid is still easy to read.
const LARGEST_GROUP: i32 = 9;

impl Checker {
    /// Lesson 5: any `[humans, ghosts, r, g]` at which the text's shortcut disagrees with S.
    pub fn shortcut_fails(&self, theirs: fn() -> [i32; 4]) -> Report {
        let check = *self;
        self.examine(HELP.in_language(self.language), move || {
            let (language, [humans, ghosts, r, g]) = (check.language, check.value(theirs)?);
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
            let (claim, truth) = (r == 0 || r == humans || r == g, safety(&puzzle, east));
            let (zh, en) = if claim { ("安全", "safe") } else { ("不安全", "unsafe") };
            let agrees = claim == puzzle.is_safe(east);
            let sentence = if agrees {
                say!(
                    language,
                    "简便判断认为 {east} {zh}，这和规则一致，所以不是反例：{truth}。",
                    "The shortcut calls {east} {en}, and rightly: {truth}."
                )
            } else {
                say!(
                    language,
                    "正确：简便判断认为 {east} {zh}，可是{truth}。",
                    "Right: the shortcut calls {east} {en}, but {truth}."
                )
            };
            let picture = marked(&puzzle, &[(east, east.to_string())], sentence.clone());
            let finding = Finding::new(sentence).showing(&picture);
            if agrees { Err(finding) } else { Ok(finding) }
        })
    }
}
