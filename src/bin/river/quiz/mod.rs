//! Questions that a page can check without a compiler, since every reply is worked out beforehand.
//! The export puts them on pages, and `river mark` marks what comes back.
//!
//! | Part | Files |
//! | --- | --- |
//! | A question and its replies | `question` |
//! | The lessons' exercises | `lines`, `functions`, `predictions` |
//! | The homework | `sheet`, `computer`, `misconceptions`, `homework`, `hand_in` |
//!
//! Pages keep answers, and students hand them in, by their keys. So a released choice keeps its
//! place and its meaning, and a new one goes after the others.

#[macro_use]
mod lines;

pub mod computer;
mod functions;
pub mod hand_in;
pub mod homework;
mod misconceptions;
mod predictions;
mod question;
mod sheet;

use river_crossing::Language;

pub use question::{Question, Reply};

/// The lessons' exercise of this name, if the kit has one.
pub fn exercise(name: &str, language: Language) -> Option<Question> {
    let function = lines::Function::named(name).map(|it| it.question(language));
    function.or_else(|| predictions::question(name, language))
}

#[cfg(test)]
mod tests;
