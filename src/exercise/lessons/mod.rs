//! The kit's own exercises, one to a file: its model answer with the usual slips marked, its hints,
//! its own questions and its check. What several share is in `common/` and `search.rs`.

#![expect(
    clippy::manual_range_contains,
    clippy::needless_range_loop,
    reason = "the answers are in a beginner's Rust"
)]

#[macro_use]
mod common;
pub use common::model_answers;

mod all_solutions;
mod candidate_count;
mod decisions;
mod first_solution;
mod is_node;
mod is_repeat;
mod is_safe;
mod judge;
mod jump;
mod knight;
mod lucky_order;
mod next_choice;
mod next_state;
mod no_harm;
mod permutations;
mod place_queens;
mod queens;
mod resumes_with;
mod safe_set;
mod search;
mod shortcut_fails;
mod smallest_boat;
mod state_vector;
mod total_backtracks;
mod trajectory;
mod transfer;
mod tries_reversed;
