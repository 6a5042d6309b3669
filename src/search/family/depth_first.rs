//! The family text's search: depth first, with visited marks that are never cleared.

use itertools::Itertools;
use serde::{Serialize, Serializer};

use crate::Error;
use crate::model::Vector;
use crate::search::{Candidate, Graph, Limit, Outcome, Reason};

/// What the depth-first search of a [`Graph`] did and found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Traversal {
    pub(crate) graph: Graph,
    pub(crate) start: Candidate,
    /// The text's `Visited`.
    pub(crate) marks: Vec<bool>,
    /// The text's `Road`: a stack of nodes from the start to where the search stands.
    pub(crate) road: Vec<usize>,
    outcome: Outcome,
}

impl Graph {
    /// The last stage: searches from the puzzle's start. A try is a look along one edge, and no
    /// edge is tried twice, so there is no limit by default.
    pub fn search(&self) -> Traversal {
        let start = self.candidates().position(self.candidates().puzzle.start());
        self.search_from(start).expect("a puzzle's start is one of its candidates")
    }

    /// Finishes the game from any position, mid-river too, or finds that it cannot be finished.
    ///
    /// # Errors
    /// Unless `places` holds a 1, 2 or 3 for each traveller and for the boat.
    pub fn search_from(&self, places: impl Into<Vector>) -> Result<Traversal, Error> {
        let start = self.candidates().examine(places)?;
        let mut search = Traversal {
            graph: self.clone(),
            marks: vec![false; self.nodes().len()],
            road: Vec::new(),
            outcome: Outcome::Impossible(Reason::UnsafeStart),
            start,
        };
        if self.candidates().check_rules(search.start.places).is_ok() {
            search.outcome = search.run();
        }
        Ok(search)
    }
}

impl Traversal {
    fn run(&mut self) -> Outcome {
        let (nodes, candidates) = (self.graph.nodes(), self.graph.candidates());
        let goal = candidates.position(candidates.puzzle.goal());
        let limit = candidates.puzzle.limit_or(u64::MAX);
        match nodes.binary_search(&self.start.places) {
            Ok(start) => self.go_river(start, goal, limit),
            // Even where nobody can row, whoever starts at the goal is done.
            Err(_) => Outcome::finished(self.start.places == goal),
        }
    }

    /// Follows edges to unmarked nodes, and pops the road when a node has none left.
    fn go_river(&mut self, start: usize, goal: Vector, limit: u64) -> Outcome {
        let mut untried = self.graph.neighbours.iter().map(|all| all.iter()).collect_vec();
        let mut tries = 0;
        self.marks[start] = true;
        self.road.push(start);
        while let Some(&here) = self.road.last() {
            if self.graph.nodes()[here] == goal {
                return Outcome::Solved;
            }
            let Some(&next) = untried[here].next() else {
                // The node leaves the road but keeps its mark.
                self.road.pop();
                continue;
            };
            if tries == limit {
                return Outcome::Limit(Limit::Tries(limit));
            }
            tries += 1;
            if !self.marks[next] {
                self.marks[next] = true;
                self.road.push(next);
            }
        }
        Outcome::finished(false)
    }

    /// Solved, impossible or stopped at a limit.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The nodes from the start to the goal or, at a limit, to where the search stood.
    pub fn path(&self) -> Vec<Vector> {
        if self.road.is_empty() && self.outcome == Outcome::Solved {
            return vec![self.start.places];
        }
        self.road.iter().map(|&node| self.graph.nodes()[node]).collect()
    }

    /// How many nodes were marked.
    pub fn visited(&self) -> usize {
        self.marks.iter().filter(|&&marked| marked).count()
    }

    /// How many nodes were popped off the road as leading nowhere new.
    pub fn popped(&self) -> usize {
        self.visited() - self.road.len()
    }

    /// How many nodes can be reached from the start, visited or not.
    pub fn reachable(&self) -> usize {
        self.layers().iter().map(Vec::len).sum()
    }

    /// The nodes that can be reached, by their distance from the start.
    pub(crate) fn layers(&self) -> Vec<Vec<usize>> {
        let start = self.graph.nodes().binary_search(&self.start.places);
        start.map(|start| self.graph.layers(start)).unwrap_or_default()
    }
}

/// The form that `river graph --format json` prints.
impl Serialize for Traversal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json {
            #[serde(flatten)]
            outcome: Outcome,
            candidates: usize,
            nodes: usize,
            edges: usize,
            visited: usize,
            path: Vec<Vector>,
        }
        let json = Json {
            outcome: self.outcome,
            candidates: self.graph.candidates().count(),
            nodes: self.graph.nodes().len(),
            edges: self.graph.edges().len(),
            visited: self.visited(),
            path: self.path(),
        };
        json.serialize(serializer)
    }
}
