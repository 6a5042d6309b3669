use super::common::*;

fn candidate_count() -> u64 {
    slips!(3_u64.pow(9),
        BOAT_FORGOTTEN => 3_u64.pow(8),
        RIVER_FORGOTTEN => 2_u64.pow(9),
        ADDS_FOR_MULTIPLIES => 3 * 9,
        CARET_AS_POWER => 3 ^ 9,
    )
}

help! { candidate_count:
    "八位旅客加一条船，各有三个位置，互不相干。",
    "Eight travellers and a boat each have three places, whatever the others do.";
    "九层循环，每层转三次。",
    "That is nine nested loops of three turns each.";
}

mistakes! {
    BOAT_FORGOTTEN: "除了八位旅客，还有什么也有自己的位置？",
        "Besides the eight travellers, what else has a place?";
    RIVER_FORGOTTEN: "除了两岸，还可以在哪里？",
        "Where else can one be, besides the two banks?";
    ADDS_FOR_MULTIPLIES: "每多一位旅客，摆法是多 3 种，还是变成 3 倍？",
        "Does one more traveller add three arrangements, or triple them?";
}

impl Checker {
    /// Lesson 6: how many candidates the family has.
    pub fn candidate_count(&self, theirs: fn() -> u64) -> Report {
        HELP.on(self, theirs)
            .right(candidate_count)
            .case(())
            .because("九个位置，各有三种取法：3⁹。", "Nine places, each chosen in three ways: 3⁹.")
            .report()
    }
}
