//! The player: a search, with all that there is to say about each event.

use std::collections::BTreeSet;
use std::fmt;

use serde_json::{Value, json};

use super::Code;
use super::choices::Choices;
use super::crossings::Crossings;
use super::embed::{self, Assets, Widget};
use crate::files::storage::{Contents, saves};
use crate::search::Trace;
use crate::search::tree::Tree;
use crate::view::{Figure, Show};
use crate::{Error, Language};

const ASSETS: Assets = Assets {
    style: include_str!("assets/player.css"),
    scripts: &[
        include_str!("assets/timeline.js"),
        include_str!("assets/tree.js"),
        include_str!("assets/stack.js"),
        include_str!("assets/syntax.js"),
        include_str!("assets/code.js"),
        include_str!("assets/story.js"),
        include_str!("assets/panels.js"),
        include_str!("assets/png.js"),
        include_str!("assets/snapshot.js"),
        include_str!("assets/player.js"),
    ],
};

/// A search with buttons and a slider, for a notebook or a web page. It holds the first 5,000
/// events of a [`Trace`], or the first 20,000 steps of a [`Recording`](crate::Recording).
///
/// ```
/// use river_crossing::prelude::*;
///
/// let player = Puzzle::course().trace_all().player().at(12).predicting();
/// assert!(player.to_page().starts_with("<!doctype html>"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    search: Played,
    /// How many events the whole search had.
    total: usize,
    at: usize,
    predicting: bool,
    /// The panels that are open at first, by their names in the script.
    panels: BTreeSet<&'static str>,
    /// The program for the Code panel, or the sentence that says why there is none. Without
    /// either, it is the subject's own.
    program: Option<Result<Code, String>>,
    ruling: Option<Ruling>,
    /// What to say at the last event instead of the outcome.
    ending: Option<String>,
}

/// What a check makes of a student's search. Where it applies, it is the player's headline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// It is right, which is said at the start and at the end.
    Right(String),
    /// The event with this index, counted from 0, is wrong.
    WrongStep(usize, String),
    /// It is wrong as a whole, which is said at the end.
    Wrong(String),
}

/// The events that are shown.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Played {
    Crossings(Box<Crossings>),
    Choices(Box<Choices>),
}

/// What a player needs to know of the search that it shows.
pub(super) trait Subject {
    fn language(&self) -> Language;
    fn name(&self) -> String;
    /// The events that are shown.
    fn len(&self) -> usize;
    /// What is said before the first.
    fn start(&self) -> String;
    /// The question and the verdict of one, and whether it is a try.
    fn step(&self, index: usize, is_wrong: bool) -> (String, String, bool);
    fn tally(&self) -> String;
    fn poster(&self, is_predicting: bool) -> Figure;
    /// Those of its pictures.
    fn assets(&self) -> &'static [Assets];
    /// Its part of `PlayerData` in `assets/types.d.ts`. The event with the index `wrong` is ruled so.
    fn data(&self, wrong: Option<usize>) -> Value;

    /// What the search came to.
    fn outcome(&self) -> String;
    /// What stands under the controls all along. It depends on whether the player ends on the
    /// outcome, and whether it stops short of the search's end.
    fn legend(&self, has_outcome: bool, is_cut: bool) -> Vec<String>;

    /// What its pictures leave out.
    fn notice(&self) -> Option<String> {
        None
    }

    /// The program that made it, or the sentence that says why there is none.
    fn program(&self) -> Result<Code, String>;
}

impl Trace {
    /// A player that steps through this trace, forwards and back.
    pub fn player(&self) -> Player {
        Player::new(Played::Crossings(Crossings::of(self).into()), self.events().len())
    }
}

impl Tree {
    /// A player of the first `steps`, with its tree open. The whole search came to `outcome`.
    pub(crate) fn player(&self, steps: usize, outcome: String, language: Language) -> Player {
        let (tree, tally) = (self.beginning(steps), self.tally(language));
        let choices = Choices { tree, outcome, tally, language };
        Player::new(Played::Choices(choices.into()), self.len()).with_tree()
    }
}

impl Player {
    fn new(search: Played, total: usize) -> Self {
        let panels = BTreeSet::new();
        Self {
            search,
            total,
            at: 0,
            predicting: false,
            panels,
            program: None,
            ruling: None,
            ending: None,
        }
    }

    fn subject(&self) -> &dyn Subject {
        match &self.search {
            Played::Crossings(crossings) => &**crossings,
            Played::Choices(choices) => &**choices,
        }
    }

    /// The same player, opened after this many events, or at its end if it has fewer.
    #[must_use]
    pub fn at(&self, events_shown: usize) -> Self {
        Self { at: events_shown.min(self.subject().len()), ..self.clone() }
    }

    /// The same player with its predict switch on, so that each verdict waits for a guess.
    #[must_use]
    pub fn predicting(&self) -> Self {
        Self { predicting: true, ..self.clone() }
    }

    /// The same player with its Code panel open: the program, with the lines of each step lit.
    #[must_use]
    pub fn with_code(&self) -> Self {
        self.with_panel("code")
    }

    /// The same player with its Stack panel open: the path, `choice` and `i`.
    #[must_use]
    pub fn with_stack(&self) -> Self {
        self.with_panel("stack")
    }

    /// The same player with its Tree panel open.
    #[must_use]
    pub fn with_tree(&self) -> Self {
        self.with_panel("tree")
    }

    fn with_panel(&self, name: &'static str) -> Self {
        let mut player = self.clone();
        player.panels.insert(name);
        player
    }

    /// The same player for a student's own search, with its `code` if that can be had.
    pub(crate) fn of_program(self, code: Option<Code>) -> Self {
        let language = self.subject().language();
        let absent =
            || say!(language, "这里读不到你的源代码。", "Your source code cannot be read here.");
        Self { program: Some(code.ok_or_else(absent)), ..self }
    }

    /// The same player with a check's `ruling`. If that is against, it opens there.
    pub(crate) fn with_ruling(self, ruling: Ruling) -> Self {
        let at = match ruling {
            Ruling::Right(_) => self.at,
            Ruling::WrongStep(index, _) => index + 1,
            Ruling::Wrong(_) => usize::MAX,
        };
        Self { ruling: Some(ruling), ..self }.at(at)
    }

    /// The same player with another last word, for a search whose outcome proves nothing.
    pub(crate) fn with_ending(self, text: String) -> Self {
        Self { ending: Some(text), ..self }
    }

    /// A whole web page that needs no other file and no network.
    pub fn to_page(&self) -> String {
        embed::page(&self.subject().name(), self.subject().language(), &self.to_html())
    }

    fn contents(&self) -> Result<Contents, Error> {
        let language = self.subject().language();
        Ok(Contents { text: self.to_page(), ending: "html", language })
    }

    fn is_cut(&self) -> bool {
        self.total > self.subject().len()
    }

    /// What the player says at its last event.
    fn ending(&self) -> String {
        if self.is_cut() {
            return say!(
                self.subject().language(),
                "搜索还在继续。",
                "The search goes on from here."
            );
        }
        self.ending.clone().unwrap_or_else(|| self.subject().outcome())
    }

    fn wrong_step(&self) -> Option<usize> {
        if let Some(Ruling::WrongStep(index, _)) = self.ruling { Some(index) } else { None }
    }

    /// The ruling as a headline, and the positions at which it stands: none, if they are left out.
    fn headline(&self) -> Option<(String, Vec<usize>)> {
        let (headline, mut positions) = match self.ruling.as_ref()? {
            Ruling::Right(sentence) => (format!("✓ {sentence}"), vec![0, self.total]),
            Ruling::WrongStep(index, sentence) => (format!("✗ {sentence}"), vec![index + 1]),
            Ruling::Wrong(sentence) => (format!("✗ {sentence}"), vec![self.total]),
        };
        positions.retain(|&position| position <= self.subject().len());
        Some((headline, positions))
    }

    /// What is left out, and a ruling on an event that is.
    fn notices(&self) -> Vec<String> {
        let (subject, total) = (self.subject(), self.total);
        let cut = say!(
            subject.language(),
            "搜索记录共 {total} 条，这里只播放前 {} 条。",
            "The trace has {total} events. Only the first {} are shown.",
            subject.len()
        );
        let ruling = self.headline().and_then(|(text, at)| at.is_empty().then_some(text));
        [self.is_cut().then_some(cut), subject.notice(), ruling].into_iter().flatten().collect()
    }

    /// `PlayerData` in `assets/types.d.ts`.
    fn data(&self) -> Value {
        let subject = self.subject();
        let ruling = self.headline().map(|(headline, at)| {
            let is_right = matches!(self.ruling, Some(Ruling::Right(_)));
            let is_of_step = self.wrong_step().is_some();
            json!({ "headline": headline, "at": at, "isRight": is_right, "isOfStep": is_of_step })
        });
        let code = self.program.clone().unwrap_or_else(|| subject.program());
        let untried = say!(subject.language(), "还没有做任何尝试。", "Nothing has been tried yet.");
        let mut data = subject.data(self.wrong_step());
        for (key, value) in [
            ("name", json!(subject.name())),
            ("opening", json!([subject.start(), untried])),
            ("ending", json!(self.ending())),
            (
                "notices",
                json!(
                    [subject.legend(self.ending.is_none(), self.is_cut()), self.notices()].concat()
                ),
            ),
            ("code", code.map_or_else(Value::from, |code| code.data(subject.len()))),
            ("panels", json!(self.panels)),
            ("ruling", json!(ruling)),
            ("at", json!(self.at)),
            ("predicting", json!(self.predicting)),
        ] {
            data[key] = value;
        }
        data
    }
}

saves!(Player, "the player as a web page that needs no other file");

/// The sentence at which the player opens, and what the search came to.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = self.subject();
        let then = |first, second| say!(subject.language(), "{first}{second}", "{first} {second}");
        let step = |index| subject.step(index, self.wrong_step() == Some(index));
        let mut lines = vec![match self.at.checked_sub(1).map(step) {
            None => subject.start(),
            Some((question, _, true)) if self.predicting => question,
            Some((question, verdict, _)) => then(question, verdict),
        }];
        lines.splice(..0, self.headline().and_then(|(it, at)| at.contains(&self.at).then_some(it)));
        if !self.predicting && !self.is_cut() {
            lines.push(then(self.ending(), subject.tally()));
        }
        lines.extend(self.notices());
        f.write_str(&lines.join("\n"))
    }
}

impl Show for Player {
    fn to_html(&self) -> String {
        let subject = self.subject();
        let assets = &[&[ASSETS], subject.assets()].concat();
        let widget =
            Widget { class: "river-player", markup: include_str!("assets/player.html"), assets };
        // A picture of the solution would spoil the guessing.
        widget.fragment(subject.language(), &subject.poster(self.predicting), &self.data())
    }
}
