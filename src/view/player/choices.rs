//! A search of any kind in the player: its labelled choices, and its boards.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::Code;
use super::embed::{Assets, Pool};
use super::labels::{CHOICES, PLAYER, labels};
use super::replay::Subject;
use crate::Language;
use crate::search::tree::{Tree, Verb};
use crate::view::text::tree::{label, path, reason};
use crate::view::{Figure, plots};

const ASSETS: Assets =
    Assets { style: include_str!("assets/board.css"), scripts: &[include_str!("assets/board.js")] };

/// The part of a search that is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Choices {
    pub tree: Tree,
    /// These two are of the whole search.
    pub outcome: String,
    pub tally: String,
    pub language: Language,
}

/// `Move` in `assets/types.d.ts`.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
struct Move {
    kind: &'static str,
    label: String,
    verdict: String,
}

impl Choices {
    /// Each step's question, and the rest of it.
    fn told(&self) -> Vec<(String, Move)> {
        let (language, mut told, mut tries, mut solutions) = (self.language, Vec::new(), 0, 0);
        self.tree.walk(|choice, after| {
            let (label, why) = (label(choice.label), reason(choice.why, language));
            let depth = after.len() + usize::from(choice.verb == Verb::Refuse);
            let mut attempt = || {
                tries += 1;
                say!(
                    language,
                    "第 {tries} 次尝试，第 {depth} 层：选 {label}。",
                    "Try {tries}, level {depth}: choose {label}."
                )
            };
            let (kind, question, verdict) = match choice.verb {
                Verb::Accept => (
                    "accept",
                    attempt(),
                    say!(language, "接受：{label} 加入路径。", "Accepted: {label} joins the path."),
                ),
                Verb::Refuse if why.is_empty() => {
                    ("refuse", attempt(), say!(language, "拒绝。", "Refused."))
                }
                Verb::Refuse => {
                    ("refuse", attempt(), say!(language, "拒绝：{why}。", "Refused: {why}."))
                }
                Verb::Undo => (
                    "backtrack",
                    say!(
                        language,
                        "搜索回到第 {depth} 层。",
                        "The search returns to level {depth}."
                    ),
                    say!(language, "回退：撤销 {label}。", "Backtrack: undo {label}."),
                ),
                Verb::Found => {
                    solutions += 1;
                    let path = path(after, language);
                    (
                        "solution",
                        say!(language, "路径是 {path}。", "The path is {path}."),
                        say!(
                            language,
                            "这是第 {solutions} 个解。",
                            "That is solution {solutions}."
                        ),
                    )
                }
            };
            told.push((question, Move { kind, label, verdict }));
        });
        told
    }
}

impl Subject for Choices {
    fn language(&self) -> Language {
        self.language
    }

    fn name(&self) -> String {
        say!(self.language, "一步一步看回溯", "A search, step by step")
    }

    fn len(&self) -> usize {
        self.tree.len()
    }

    fn start(&self) -> String {
        say!(self.language, "起点：路径还是空的。", "Start: the path is empty.")
    }

    fn step(&self, index: usize, _: bool) -> (String, String, bool) {
        let (question, Move { kind, verdict, .. }) = self.told().swap_remove(index);
        (question, verdict, ["accept", "refuse"].contains(&kind))
    }

    fn tally(&self) -> String {
        self.tally.clone()
    }

    fn outcome(&self) -> String {
        self.outcome.clone()
    }

    fn legend(&self, has_outcome: bool, is_cut: bool) -> Vec<String> {
        let Self { outcome, tally, language, .. } = self;
        let whole = say!(language, "{outcome}总共 {tally}", "{outcome} In all, {tally}");
        (has_outcome && is_cut).then_some(whole).into_iter().collect()
    }

    fn program(&self) -> Result<Code, String> {
        Err(say!(
            self.language,
            "这里没有源代码。用 river watch 时，加上 --code 和源文件的名字就能看到。",
            "There is no source code here. With river watch, add --code and the name of your source file."
        ))
    }

    fn poster(&self, is_predicting: bool) -> Figure {
        let tree = if is_predicting { &self.tree.beginning(0) } else { &self.tree };
        let text = if is_predicting { self.start() } else { self.tally() };
        plots::of_tree(tree, text, self.language)
    }

    fn assets(&self) -> &'static [Assets] {
        &[ASSETS]
    }

    fn data(&self, _: Option<usize>) -> Value {
        let (mut moves, mut rows, mut boards) = (Pool::default(), Pool::default(), Pool::default());
        let events = self.told().into_iter().map(|(question, it)| (question, moves.index(it)));
        let events = events.collect_vec();
        let pooled = (self.tree.boards().iter())
            .map(|(_, board)| boards.index(board.rows().map(|row| rows.index(row)).collect_vec()))
            .collect_vec();
        let standing = self.tree.standing_boards().into_iter().map(|it| it.map(|n| pooled[n]));
        let shows: BTreeMap<_, _> = standing.enumerate().dedup_by(|a, b| a.1 == b.1).collect();
        let labels = labels(&[PLAYER, CHOICES], self.language);
        json!({
            "root": Move { kind: "accept", label: labels["start"].to_owned(), verdict: String::new() },
            "labels": labels,
            "firstK": 0,
            "moves": moves,
            "events": events,
            "rows": rows,
            "boards": boards,
            "shows": shows,
        })
    }
}
