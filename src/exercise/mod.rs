//! Checks of students' own code, which say where it first goes wrong.
//!
//! Each exercise has a folder: its hints, questions and check in `mod.rs`, and its `answer.rs`.

mod engine;

pub use engine::{
    Checker, Log, NO_HINTS, Objection, Printed, Report, Ruling, Run, Status, check_for_marking,
};

mod all_solutions;
mod candidate_count;
mod decisions;
mod first_solution;
mod is_node;
mod is_repeat;
mod is_safe;
mod judge;
mod jump;
mod lucky_order;
mod next_choice;
mod next_state;
mod no_harm;
mod queens;
mod resumes_with;
mod safe_set;
mod shortcut_fails;
mod smallest_boat;
mod state_vector;
mod total_backtracks;
mod trajectory;
mod transfer;
mod tries_reversed;
