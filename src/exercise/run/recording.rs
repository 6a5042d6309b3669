//! What a search of any kind did, shown without a verdict.

use std::fmt;

use itertools::Itertools;

use super::lines::{Script, Spot};
use super::log::Caller;
use super::steps::Notes;
use super::stop::Stop;
use crate::files::steps::Record;
use crate::files::storage::{Contents, saves};
use crate::search::tree::{Halt, Tree, Verb};
use crate::view::player::Code;
use crate::view::sheet::{Sheet, marked_up};
use crate::view::text::tree::path;
use crate::view::{Figure, Player, Show, plots};
use crate::{Error, Language};

/// So many solutions are listed in plain text.
const LISTED: usize = 100;

/// The steps that [`watch`](crate::watch) recorded. It shows itself as a summary and a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub(crate) record: Record,
    pub(crate) stop: Option<Stop>,
    language: Language,
    /// Until its source is read, the steps' lines are places in this list.
    callers: Vec<Caller>,
    last_call: Option<Caller>,
    script: Option<Script>,
}

#[doc(hidden)]
impl From<Record> for Recording {
    fn from(record: Record) -> Self {
        let (stop, language) = (record.halt.map(Stop::Halt), Language::default());
        Self { record, stop, language, callers: Vec::new(), last_call: None, script: None }
    }
}

impl Recording {
    pub(super) fn of(Notes { tree, callers, last_call }: Notes, stop: Option<Stop>) -> Self {
        let halt = stop
            .as_ref()
            .map(|stop| if let Stop::Halt(halt) = stop { *halt } else { Halt::Stopped });
        Self { stop, callers, last_call, ..Record { tree, halt, code: Vec::new() }.into() }
    }

    /// Reads the student's code, which a kernel rewrites for the next cell.
    pub(crate) fn with_source(mut self, language: Language) -> Self {
        let spots = self.callers.drain(..).map(Spot::from).collect_vec();
        let stopped_at = self.stop.as_ref().and_then(Stop::spot).cloned();
        let mut known =
            spots.iter().cloned().chain(self.last_call.map(Spot::from)).chain(stopped_at);
        self.script = known.find_map(|spot| Script::around(&spot));
        let (code, lit) = self.script.as_ref().map(|it| it.listing(&spots)).unwrap_or_default();
        self.record.tree.renumber(|place| Some((*lit.get(place as usize - 1)?)? as u32 + 1));
        self.record.code = code;
        Self { language, ..self }
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.record.tree
    }

    /// The same recording, with its sentences in `language`. In a notebook they are in the lesson's.
    #[must_use]
    pub fn in_language(&self, language: Language) -> Self {
        Self { language, ..self.clone() }
    }

    /// The labels along each solution, in the order in which they were found.
    pub fn solutions(&self) -> Vec<Vec<String>> {
        self.tree()
            .solutions()
            .into_iter()
            .map(|path| path.into_iter().map_into().collect())
            .collect()
    }

    /// How many choices were accepted or refused.
    pub fn tries(&self) -> u64 {
        self.tree().tries()
    }

    /// How many were undone.
    pub fn backtracks(&self) -> u64 {
        self.tree().count(Verb::Undo)
    }

    /// Whether the search came to its own end. If not, the counts and solutions are of a part.
    pub fn is_complete(&self) -> bool {
        self.stop.is_none()
    }

    /// The board of the first solution or, if there is none, the last that was kept. Boards are kept
    /// as far as the player goes, so for a solution beyond that this gives only the counts.
    pub fn plot(&self) -> Figure {
        plots::of_tree(self.tree(), self.tree().tally(self.language), self.language)
    }

    /// A player with the search's tree, its board and its code.
    pub fn player(&self) -> Player {
        let player = self.player_of(usize::MAX);
        if self.record.code.is_empty() { player.with_stack() } else { player.with_code() }
    }

    /// A player of the first `steps`, with only its tree open.
    pub(crate) fn player_of(&self, steps: usize) -> Player {
        let player = self.tree().player(steps, self.symptoms().swap_remove(0), self.language);
        let code = &self.record.code;
        let lit =
            self.tree().choices().map(|it| Some(it.line? as usize - 1).filter(|&n| n < code.len()));
        match (code.is_empty(), self.last_call) {
            (true, None) => player,
            (true, Some(_)) => player.of_program(None),
            _ => {
                let played = lit.take(steps.min(self.tree().played()));
                player.of_program(Some(Code::own(code.clone(), played)))
            }
        }
    }

    /// The recording as JSON, in the form that `river watch --format json` prints.
    pub fn to_json(&self) -> String {
        self.record.to_json()
    }

    fn contents(&self) -> Result<Contents, Error> {
        Ok(Contents { text: self.to_json(), ending: "json", language: self.language })
    }

    /// How the search ended, and where if it was stopped.
    pub(crate) fn symptoms(&self) -> Vec<String> {
        let (language, script) = (self.language, self.script.as_ref());
        let Some(stop) = &self.stop else { return vec![self.tree().ending(language)] };
        let last = self.last_call.filter(|_| stop.spot().is_none());
        let line = script.zip(last).and_then(|(script, last)| script.quote(&last.into(), language));
        let line = line.map(|it| {
            say!(language, "它最后一次调用 steps，是在 {it}", "It last called steps at {it}")
        });
        stop.sentences_in(script, language).into_iter().chain(line).collect()
    }

    fn sheet(&self) -> Sheet {
        let tally = (!self.tree().is_empty()).then(|| self.tree().tally(self.language));
        Sheet::default().lead(self.symptoms()).lead(tally)
    }
}

/// The recording's player with only its tree open, for a slide that chooses its own panels.
pub fn bare_player(recording: &Recording) -> Player {
    recording.player_of(usize::MAX)
}

saves!(Recording, "the recording as JSON, for a slide or for `river watch`");

/// The summary, and the first hundred solutions.
impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solutions = self.tree().solutions();
        let listed = (1..=LISTED).zip(&solutions).map(|(n, it)| {
            say!(self.language, "解 {n}：{}", "Solution {n}: {}", path(it, self.language))
        });
        let rest = (solutions.len() > LISTED).then(|| format!("… +{}", solutions.len() - LISTED));
        self.sheet().foot(listed.chain(rest)).fmt(f)
    }
}

impl Show for Recording {
    fn to_html(&self) -> String {
        let is_played = !self.tree().is_empty();
        marked_up(&self.sheet().lead)
            + &if is_played { self.player().to_html() } else { String::new() }
    }
}
