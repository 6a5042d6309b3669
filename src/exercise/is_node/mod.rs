use super::engine::*;
use crate::model::Refusal;
use crate::search::Flaw;

const HELP: Help = Help {
    zh: [
        "会划船的是爸爸、妈妈和警察，其中至少一位的位置要等于 boat。",
        "分两种情形：boat == 2 时 afloat 至多是 2，否则必须是 0。",
    ],
    en: [
        "The father, the mother and the police officer can row. The place of at least one must equal boat.",
        "There are two cases: if boat == 2, afloat is at most 2, and otherwise it must be 0.",
    ],
    answer: include_str!("answer.rs"),
};

const NO_ROWER: Mistake = Mistake(
    "船所在的地方，有会划船的人吗？",
    "Is there anyone who can row in the place where the boat is?",
);
const SWIMMERS: Mistake = Mistake(
    "船靠在岸边时，河中央还能有人吗？",
    "While the boat is moored, can anyone be in mid-river?",
);
const OVERLOADED: Mistake = Mistake("船上最多坐几位？", "How many does the boat hold?");
const HARM: Mistake = Mistake(
    "船没有问题。可是三个地方的每个人都平安吗？no_harm 通过检查了吗？",
    "The boat is in order. But is everyone safe, in all three places? Has no_harm passed its check?",
);

impl Checker {
    /// Lesson 6: whether a candidate is a node.
    pub fn is_node(&self, is_node: fn([i32; 9]) -> bool) -> Report {
        self.examine(HELP, || self.check_node(is_node))
    }

    fn check_node(&self, is_node: Test) -> Verdict {
        let (language, family) = (self.language, self.family());
        let answers =
            self.survey(&family, ("is_node", is_node), |places| family.examine(places).ok()?.flaw)?;
        let Some(&((places, flaw), said)) = answers.wrong(|(_, flaw)| flaw.is_none()).next() else {
            return Ok(answers.all_right());
        };
        let words = family.puzzle.words();
        let (truth, mistake) = match flaw {
            None => (say!(language, "它是一个结点", "that is a node"), None),
            Some(Flaw::NoRowerAtBoat) => {
                (say!(language, "没有谁能把船划走", "nobody could move the boat"), Some(NO_ROWER))
            }
            Some(Flaw::InRiverWithoutBoat) => {
                (say!(language, "有人掉进了河里", "someone is in the water"), Some(SWIMMERS))
            }
            Some(Flaw::Refused(refusal @ Refusal::Overloaded { .. })) => {
                (words.cause(refusal), Some(OVERLOADED))
            }
            Some(Flaw::Refused(refusal)) => (words.cause(refusal), Some(HARM)),
        };
        Err(counter_example(&family, "is_node", places, said, &truth).asking(mistake))
    }
}
