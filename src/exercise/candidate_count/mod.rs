use super::engine::*;

const HELP: Help = Help {
    zh: ["八位旅客加一条船，各有三个位置，互不相干。", "九层循环，每层转三次。"],
    en: [
        "Eight travellers and a boat each have three places, whatever the others do.",
        "That is nine nested loops of three turns each.",
    ],
    answer: include_str!("answer.rs"),
};

const FORGETS_BOAT: Mistake = Mistake(
    "boat_forgotten",
    "除了八位旅客，还有什么也有自己的位置？",
    "Besides the eight travellers, what else has a place?",
);
const TWO_PLACES: Mistake = Mistake(
    "river_forgotten",
    "除了两岸，还可以在哪里？",
    "Where else can one be, besides the two banks?",
);
const ADDS_CHOICES: Mistake = Mistake(
    "adds_for_multiplies",
    "每多一位旅客，摆法是多 3 种，还是变成 3 倍？",
    "Does one more traveller add three arrangements, or triple them?",
);

impl Checker {
    /// Lesson 6: how many candidates the family has.
    pub fn candidate_count(&self, candidate_count: fn() -> u64) -> Report {
        self.examine(HELP, move |check| {
            let count = check.family().count() as u64;
            let suspects = [
                (count / 3, FORGETS_BOAT),
                (2_u64.pow(9), TWO_PLACES),
                (3 * 9, ADDS_CHOICES),
                (0b11 ^ 9, CARET_AS_POWER),
            ];
            let why = say!(
                check.language,
                "九个位置，各有三种取法：3⁹。",
                "Nine places, each chosen in three ways: 3⁹."
            );
            check.predict(candidate_count, count, &suspects, why)
        })
    }
}
