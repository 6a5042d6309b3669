//! Finds the first step at which a search's tree differs from the right one, in any order of choices.
//!
//! Only accepts and solutions shape a tree, since a search need not tell of its refusals.
//! Spaces around a label do not count.

use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;

use super::trace::when;
use crate::Language;
use crate::search::tree::{Tree, Verb};
use crate::view::text::tree::{label, path, reason};

/// So many of the right choices are named.
const NAMED: usize = 6;

#[derive(Default)]
struct Node<'a> {
    label: &'a str,
    children: Vec<usize>,
    /// Each with its reason.
    refused: Vec<(&'a str, &'a str)>,
    found: u64,
    /// The same for two nodes that have the same label, solutions and children, in any order.
    shape: u64,
}

/// The nodes of a tree in the order of their growth, the root first.
fn nodes(tree: &Tree) -> Vec<Node<'_>> {
    let (mut nodes, mut path) = (vec![Node::default()], vec![0]);
    for choice in tree.choices() {
        let (next, end) = (nodes.len(), &mut nodes[path[path.len() - 1]]);
        match choice.verb {
            Verb::Refuse => end.refused.push((choice.label.trim(), choice.why)),
            Verb::Found => end.found += 1,
            Verb::Undo => _ = path.pop(),
            Verb::Accept => {
                end.children.push(next);
                path.push(next);
                nodes.push(Node { label: choice.label.trim(), ..Node::default() });
            }
        }
    }
    for index in (0..nodes.len()).rev() {
        let (Node { label, children, found, .. }, mut hasher) =
            (&nodes[index], DefaultHasher::new());
        let shapes = children.iter().map(|&child| nodes[child].shape).sorted().collect_vec();
        (label, found, shapes).hash(&mut hasher);
        nodes[index].shape = hasher.finish();
    }
    nodes
}

/// Whether the two accept the same choices, report the same solutions and undo as much.
pub fn are_alike(one: &Tree, other: &Tree) -> bool {
    let counts = |tree: &Tree| [Verb::Accept, Verb::Undo, Verb::Found].map(|verb| tree.count(verb));
    counts(one) == counts(other) && nodes(one)[0].shape == nodes(other)[0].shape
}

/// How a step differs from the right search's. The texts are labels, or a reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Divergence<'a> {
    /// The right search refuses this choice, and why.
    AcceptedIllegal(&'a str),
    /// It has no such choice, but these.
    AcceptedUnknown(Vec<&'a str>),
    AcceptedTwice,
    PastSolution,
    RefusedLegal,
    /// The search left, and this choice was not yet accepted.
    Untried(&'a str),
    Unreported,
    NotASolution,
    ReportedTwice,
    /// The search ended, with nothing left to do but to undo.
    NotUndone,
}

pub struct Difference<'a> {
    /// The step's index, or the number of steps if the fault is to have ended.
    pub at: usize,
    /// The path on which the search stood.
    pub path: Vec<&'a str>,
    pub divergence: Divergence<'a>,
}

/// A node on the student's path, with its twin in the right tree.
struct Level {
    theirs: usize,
    right: usize,
    /// The twin's children that are still to be accepted.
    open: Vec<usize>,
    found: u64,
}

/// `ended` tells a search that returned from one that was stopped, and so cannot have left anything out.
pub fn first_difference<'a>(
    theirs: &'a Tree,
    right: &'a Tree,
    ended: bool,
) -> Option<Difference<'a>> {
    let (own, due) = (nodes(theirs), nodes(right));
    let level =
        |theirs, right: usize| Level { theirs, right, open: due[right].children.clone(), found: 0 };
    let lacking = |level: &Level| match level.open.first() {
        _ if level.found < due[level.right].found => Some(Divergence::Unreported),
        open => open.map(|&child| Divergence::Untried(due[child].label)),
    };
    let differ = |at, levels: &[Level], divergence| {
        let path = levels[1..].iter().map(|level| own[level.theirs].label).collect();
        Some(Difference { at, path, divergence })
    };
    let (mut levels, mut grown) = (vec![level(0, 0)], 0);
    for (at, choice) in theirs.choices().enumerate() {
        let end = levels.last_mut().expect("the root is never undone");
        let twin = &due[end.right];
        let named = |nodes: &[Node], child: &usize| nodes[*child].label == choice.label.trim();
        let divergence = match choice.verb {
            Verb::Accept => {
                grown += 1;
                // Of choices with one label, such as two equal coins, one with the same sequel fits best.
                let fitting = end.open.iter().positions(|child| named(&due, child));
                match fitting.min_by_key(|&n| due[end.open[n]].shape != own[grown].shape) {
                    Some(n) => {
                        let child = end.open.remove(n);
                        levels.push(level(grown, child));
                        None
                    }
                    None => Some(unwanted(choice.label.trim(), twin, &due)),
                }
            }
            Verb::Refuse => (end.open.iter().any(|child| named(&due, child))
                && !own[end.theirs].children.iter().any(|child| named(&own, child)))
            .then_some(Divergence::RefusedLegal),
            Verb::Found if twin.found == 0 => Some(Divergence::NotASolution),
            Verb::Found => {
                end.found += 1;
                (end.found > twin.found).then_some(Divergence::ReportedTwice)
            }
            Verb::Undo => lacking(end).or_else(|| levels.pop().and(None)),
        };
        if let Some(divergence) = divergence {
            return differ(at, &levels, divergence);
        }
    }
    ended.then_some(())?;
    match (0..levels.len()).rev().find_map(|depth| Some((depth, lacking(&levels[depth])?))) {
        Some((depth, divergence)) => differ(theirs.len(), &levels[..=depth], divergence),
        None if levels.len() - 1 > right.depth() => {
            differ(theirs.len(), &levels, Divergence::NotUndone)
        }
        None => None,
    }
}

/// Why the right search, at `node`, does not accept the choice with this `label` now.
fn unwanted<'a>(label: &str, node: &Node<'a>, nodes: &[Node<'a>]) -> Divergence<'a> {
    let choices = node.children.iter().map(|&child| nodes[child].label).collect_vec();
    match node.refused.iter().find(|(refused, _)| *refused == label) {
        _ if choices.contains(&label) => Divergence::AcceptedTwice,
        Some((_, why)) => Divergence::AcceptedIllegal(why),
        None if node.found > 0 && choices.is_empty() => Divergence::PastSolution,
        None => Divergence::AcceptedUnknown(choices),
    }
}

impl Difference<'_> {
    /// The clause that follows "but".
    fn objection(&self, language: Language) -> String {
        match &self.divergence {
            Divergence::AcceptedIllegal("") => {
                say!(language, "这个选择应当拒绝", "this choice should be refused")
            }
            Divergence::AcceptedIllegal(why) => {
                let why = reason(why, language);
                say!(language, "这个选择应当拒绝（{why}）", "this choice should be refused ({why})")
            }
            Divergence::AcceptedUnknown(none) if none.is_empty() => {
                say!(language, "这里没有可以接受的选择", "no choice can be accepted here")
            }
            Divergence::AcceptedUnknown(choices) => {
                let named = choices.iter().take(NAMED).map(|it| label(it));
                let named = named
                    .chain(choices.get(NAMED).map(|_| "…".into()))
                    .join(language.pick("、", ", "));
                say!(
                    language,
                    "这里可以接受的只有 {named}",
                    "only these can be accepted here: {named}"
                )
            }
            Divergence::AcceptedTwice => {
                say!(language, "这个选择在这里已经接受过了", "this choice was accepted here before")
            }
            Divergence::PastSolution => say!(
                language,
                "路径已经是一个解，该回退了",
                "the path is a solution already, and it is time to go back"
            ),
            Divergence::RefusedLegal => {
                say!(language, "这个选择应当接受", "this choice should be accepted")
            }
            Divergence::Untried(it) => {
                say!(language, "还有 {} 没有接受", "{} was still to be accepted", label(it))
            }
            Divergence::Unreported => say!(
                language,
                "这是一个解，却没有调用 steps.found()",
                "that is a solution, and steps.found() was not called"
            ),
            Divergence::NotASolution => {
                say!(language, "这条路径不是解", "this path is not a solution")
            }
            Divergence::ReportedTwice => {
                say!(language, "这个解已经报告过了", "this solution was reported before")
            }
            Divergence::NotUndone => {
                say!(language, "这些选择还没有撤销", "those choices were never undone")
            }
        }
    }

    /// For the player to show beside the step.
    pub fn headline(&self, language: Language) -> String {
        say!(language, "这一步错了：{}。", "Wrong step: {}.", self.objection(language))
    }

    /// When it was, what the search did in `theirs`, and what is wrong with that.
    pub fn sentence(&self, theirs: &Tree, language: Language) -> String {
        let is_try = |verb| matches!(verb, Verb::Accept | Verb::Refuse);
        let tries = theirs.choices().take(self.at + 1).filter(|it| is_try(it.verb)).count();
        let step = theirs.choices().nth(self.at).map(|it| (it.verb, label(it.label)));
        let when = when(tries, step.as_ref().is_some_and(|(verb, _)| is_try(*verb)), language);
        let place = match &self.path[..] {
            [] => say!(language, "路径为空", "its path was empty"),
            labels => say!(language, "路径是 [{}] ", "its path was [{}]", path(labels, language)),
        };
        let deed = match step {
            Some((Verb::Accept, it)) => {
                say!(language, "在{place}时接受了 {it}", "accepted {it} when {place}")
            }
            Some((Verb::Refuse, it)) => {
                say!(language, "在{place}时拒绝了 {it}", "refused {it} when {place}")
            }
            Some((Verb::Undo, _)) => {
                say!(language, "在{place}时回退了", "backtracked when {place}")
            }
            Some((Verb::Found, _)) => {
                say!(language, "在{place}时报告了一个解", "reported a solution when {place}")
            }
            None => say!(language, "就结束了", "ended"),
        };
        let objection = match (self.at == theirs.len(), self.objection(language)) {
            (true, it) => say!(language, "在{place}时，{it}", "when {place}, {it}"),
            (false, it) => it,
        };
        say!(
            language,
            "{when}你的搜索{deed}，可是{objection}。",
            "{when} your search {deed}, but {objection}."
        )
    }
}
