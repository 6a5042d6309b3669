//! How large a puzzle may be. `docs/puzzle-file.md` states the same numbers.

/// Groups in a puzzle, and so numbers in a vector.
pub const GROUPS: usize = 16;
/// Travellers in one group.
pub const COUNT: i32 = 10_000;
/// Rules in a puzzle.
pub const RULES: usize = 64;
/// States, safe or not: 5,000 humans and 5,000 ghosts have 50,020,002.
pub const STATES: u64 = 64_000_000;
/// Loads that fit the boat, of which D is a part: 16 individuals have at most this many.
pub const LOADS: usize = 65_535;
/// Characters in a name or label.
pub const NAME: usize = 100;
