//! The checker, to which each exercise adds its method.

use super::report::{Finding, Hints, Report, Verdict};
use crate::Language;
use crate::exercise::run::guard;

/// Checks the lessons' exercises. Each method takes the function of the same name.
/// [`exercise`](Self::exercise) makes a teacher's own.
///
/// ```
/// use river_crossing::prelude::*;
///
/// fn is_safe(r: i32, g: i32, _humans: i32, _ghosts: i32) -> bool {
///     r == 0 || r >= g
/// }
///
/// let report = Checker::new(Language::En).is_safe(is_safe);
/// assert!(!report.passed());
/// assert!(report.to_string().contains("Who is on the west bank"));
/// ```
///
/// A check catches panics, and gives up on a call that has not returned after three seconds. In a
/// notebook it then ends the process that runs the cells, which keeps functions and constants, and
/// the lab's kernel brings the variables back. In any other program it returns its report, and leaves that call on its thread.
/// A stack overflow cannot be caught, unless the recursion calls a [`Log`](crate::Log).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checker {
    pub(in crate::exercise) language: Language,
}

impl Checker {
    /// A checker that answers in `language`.
    pub const fn new(language: Language) -> Self {
        Self { language }
    }

    /// Runs `check` under the guard, and reports what it finds.
    pub(in crate::exercise) fn examine(
        self,
        hints: Hints,
        check: impl Fn() -> Verdict + Send + Sync + 'static,
    ) -> Report {
        let (language, own) = (self.language, hints.clone());
        guard::apart(
            language,
            move || Report::new(own.clone(), language, check()),
            |stop| Report::new(hints, language, Err(Finding::stopped(&stop, None, language))),
        )
    }

    /// What a student's function of no arguments returns, from within a check.
    pub(in crate::exercise) fn value<T>(self, theirs: fn() -> T) -> Result<T, Finding> {
        let value = guard::catch(theirs);
        guard::aloud(1, || guard::catch(theirs));
        value.map_err(|stop| Finding::stopped(&stop, None, self.language))
    }
}
