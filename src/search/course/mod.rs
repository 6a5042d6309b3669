//! The two programs of the course text, 人鬼渡河: a loop and a recursion.
//!
//! `first.rs` and `second.rs` follow the text line by line, for its own puzzle. `stepper.rs` makes
//! the same tries as either on any puzzle, within limits.

pub mod first;
pub mod second;
pub mod stepper;
pub mod tape;
pub mod walk;

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::{tape::RecordedEvent, *};
    use crate::model::Puzzle;

    #[test]
    fn the_texts_programs_make_the_general_searches_events_in_every_order() {
        let course = Puzzle::course();
        for order in course.d().iter().copied().permutations(5) {
            let puzzle = course.with_order(&order).unwrap();
            let order = order.try_into().unwrap();
            let events = |run: Vec<RecordedEvent>| run.iter().map(|it| it.event).collect_vec();
            assert_eq!(events(first::record(order)), puzzle.trace().events());
            assert_eq!(events(second::record(order)), puzzle.trace_all().events());
        }
    }
}
