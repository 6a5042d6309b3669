//! The stages of the family text's method.

use itertools::Itertools;

use crate::model::{Place, Vector};
use crate::search::{Candidate, Candidates, Flaw, Graph, Nodes, Outcome, Reason, Traversal};
use crate::view::sheet::{Sheet, shows};
use crate::view::words::{CROSSINGS, NODES, counted};

shows!(Candidates);

impl Candidates {
    fn legend(&self) -> String {
        let (language, words) = (self.puzzle.language(), self.puzzle.words());
        let boat = language.pick("船", "boat");
        let order =
            self.travellers.iter().map(|&group| words.label(group)).chain([boat]).join(", ");
        say!(
            language,
            "各数依次是 ({order}) 的位置：1 表示东岸，2 表示河中，3 表示西岸。",
            "The numbers give the places of ({order}): 1 is east, 2 is mid-river and 3 is west."
        )
    }

    fn sheet(&self) -> Sheet {
        let (count, numbers) = (self.count(), self.travellers.len() + 1);
        let lead = say!(
            self.puzzle.language(),
            "候选局面共 {count} 个，每个有 {numbers} 个数。",
            "{count} candidates, of {numbers} numbers each."
        );
        Sheet::new(lead).lead([self.legend()])
    }
}

shows!(Candidate, |candidate| Some(candidate.plot()));

impl Candidate {
    /// Whether the position is a node and, if not, why.
    pub fn sentence(&self) -> String {
        let (puzzle, places) = (&self.candidates.puzzle, self.places);
        let language = puzzle.language();
        let cause = match self.flaw {
            None => return say!(language, "{places} 是结点。", "{places} is a node."),
            Some(Flaw::NoRowerAtBoat) => {
                say!(language, "船所在的地方没有谁会划船", "nobody who can row is with the boat")
            }
            Some(Flaw::InRiverWithoutBoat) => say!(
                language,
                "有人在河中，船却靠在岸边",
                "someone is mid-river while the boat is moored"
            ),
            Some(Flaw::Refused(refusal)) => puzzle.words().cause(refusal),
        };
        say!(language, "{places} 不是结点：{cause}。", "{places} is not a node: {cause}.")
    }

    fn sheet(&self) -> Sheet {
        Sheet::new(self.sentence())
    }
}

shows!(Nodes);

impl Nodes {
    fn sentence(&self) -> String {
        let (language, candidates) = (self.candidates.puzzle.language(), &self.candidates);
        let [east, river, west] = [Place::East, Place::River, Place::West]
            .map(|place| self.iter().filter(|&&node| candidates.boat(node) == place).count());
        let (all, nodes) = (candidates.count(), counted(language, self.len(), NODES));
        say!(
            language,
            "{all} 个候选局面中有 {nodes}：船在东岸的 {east} 个，在河中的 {river} 个，在西岸的 {west} 个。",
            "{nodes} among {all} candidates: {east} with the boat east, {river} mid-river, {west} west."
        )
    }

    fn sheet(&self) -> Sheet {
        const SAMPLE: usize = 6;
        let (language, words) = (self.candidates.puzzle.language(), self.candidates.puzzle.words());
        let row = |(i, &node): (usize, &Vector)| {
            let party = |place| words.party(self.candidates.present(node, place));
            vec![i.to_string(), node.to_string(), party(Place::River), party(Place::West)]
        };
        let rows = self.iter().enumerate().take(SAMPLE).map(row);
        Sheet::new(self.sentence())
            .table(
                language.pick(
                    ["编号", "结点", "河中", "西岸"],
                    ["No.", "node", "mid-river", "west bank"],
                ),
                rows,
            )
            .foot((self.len() > SAMPLE).then(|| {
                say!(language, "（只列出前 {SAMPLE} 个。）", "(The first {SAMPLE} only.)")
            }))
    }
}

shows!(Graph);

impl Graph {
    fn sentence(&self) -> String {
        let edges = self.edges().len();
        say!(
            self.candidates().puzzle.language(),
            "有向边共 {edges} 条，每条边表示船离岸或靠岸一次。",
            "{edges} directed edges. On each, the boat either leaves a bank or lands at one."
        )
    }

    fn sheet(&self) -> Sheet {
        Sheet::new(self.nodes().sentence()).lead([self.sentence()])
    }
}

shows!(Traversal, |traversal| Some(traversal.plot()));

impl Traversal {
    pub(in crate::view) fn sentences(&self) -> Vec<String> {
        let puzzle = &self.graph.candidates().puzzle;
        let (language, words) = (puzzle.language(), puzzle.words());
        let (reachable, visited, popped) =
            (counted(language, self.reachable(), NODES), self.visited(), self.popped());
        let search = (visited > 0).then(|| say!(
            language,
            "从起点可以到达 {reachable}；深度优先遍历访问了 {visited} 个，出栈 {popped} 个。",
            "{reachable} can be reached; the depth-first search visited {visited} and popped {popped}."
        ));
        let outcome = match self.outcome() {
            Outcome::Solved => {
                let nodes = counted(language, self.path().len(), NODES);
                let crossings = counted(language, self.crossings().count(), CROSSINGS);
                say!(
                    language,
                    "有解：路径经过 {nodes}，共 {crossings}。",
                    "Solved: a path of {nodes}, which is {crossings}."
                )
            }
            Outcome::Impossible(reason) if !self.start.is_node() => {
                let start = self.start.sentence();
                if reason == Reason::UnsafeStart {
                    say!(
                        language,
                        "无解：起点就不安全。{start}",
                        "No solution: the start is already unsafe. {start}"
                    )
                } else {
                    say!(language, "无解：起点 {start}", "No solution: the start {start}")
                }
            }
            outcome => words.outcome(outcome, 0),
        };
        [self.graph.nodes().sentence(), self.graph.sentence()]
            .into_iter()
            .chain(search)
            .chain([outcome])
            .collect()
    }

    /// Each mid-river node of the path, with the node at which it lands.
    fn crossings(&self) -> impl Iterator<Item = (Vector, Vector)> {
        let is_afloat = |node| self.graph.candidates().boat(node) == Place::River;
        self.path().into_iter().tuple_windows().filter(move |&(node, _)| is_afloat(node))
    }

    fn sheet(&self) -> Sheet {
        let candidates = self.graph.candidates();
        let (language, words) = (candidates.puzzle.language(), candidates.puzzle.words());
        let row = |(i, (afloat, landed)): (usize, (Vector, Vector))| {
            let aboard = words.party(candidates.present(afloat, Place::River));
            vec![
                (i + 1).to_string(),
                landed.to_string(),
                words.place(candidates.boat(landed)).to_owned(),
                aboard,
            ]
        };
        let rows = self.crossings().enumerate().map(row).collect_vec();
        let sheet = Sheet::default().lead(self.sentences());
        let heading = language.pick(
            ["次", "靠岸后的结点", "到达", "船上"],
            ["No.", "node after landing", "boat at the", "in the boat"],
        );
        if rows.is_empty() { sheet } else { sheet.table(heading, rows).foot([candidates.legend()]) }
    }
}
