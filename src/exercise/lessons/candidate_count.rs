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
    "八位旅客和一条船，每个都可以在东岸、河中或西岸，先不管规则。",
    "Each of the eight travellers can be in any of three places, and so can the boat. Ignore the rules for now.";
    "只有一位旅客时有 3 种情况，两位就有 3 × 3 种。八位旅客再加一条船呢？",
    "One traveller can be placed in 3 ways, and two in 3 × 3 ways. How many ways are there for eight travellers and the boat?";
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
            .because(
                "八位旅客和一条船，各有 3 个可能的位置，一共是 3⁹ 种。",
                "Eight travellers and the boat each have 3 possible places, which makes 3⁹.",
            )
            .report()
    }
}
