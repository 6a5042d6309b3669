//! The family text's method, up to the search: candidates, then nodes, then edges.
//!
//! Here every traveller is an individual, and a position is a vector that gives each one's place
//! and then the boat's: 1 east, 2 mid-river, 3 west.

use std::iter;
use std::ops::Deref;
use std::sync::Arc;

use itertools::Itertools;

use crate::error::{Cause, Error, Quantity};
use crate::model::{Place, Puzzle, Refusal, State, Vector};

/// Each traveller triples the candidates, and twelve have 1,594,323.
const MAX_TRAVELLERS: u64 = 12;
const PLACES: [Place; 3] = [Place::East, Place::River, Place::West];
const RIVER: i32 = Place::River as i32;

/// Every way to put each traveller and the boat in one of three places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    pub(crate) puzzle: Puzzle,
    /// Each traveller's group.
    pub(crate) travellers: Vec<usize>,
}

/// One position, and whether it is a node. It shows itself as the river, with the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub(crate) candidates: Candidates,
    pub(crate) places: Vector,
    pub(crate) flaw: Option<Flaw>,
}

/// Why a candidate is no node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NoRowerAtBoat,
    InRiverWithoutBoat,
    Refused(Refusal),
}

/// The candidates that are legal, in lexicographic order. It reads like a slice of vectors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nodes {
    pub(crate) candidates: Candidates,
    list: Arc<[Vector]>,
}

/// The nodes, joined wherever the boat can push off or land.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    nodes: Nodes,
    /// Each node's neighbours, in rising order.
    pub(crate) neighbours: Arc<[Vec<usize>]>,
}

impl Puzzle {
    /// The first stage of the family text's method.
    ///
    /// # Errors
    /// If there are more than 12 travellers.
    pub fn candidates(&self) -> Result<Candidates, Error> {
        let everyone = self.everyone();
        let fits = Quantity::GraphTravellers.at_most(everyone.total() as u64, MAX_TRAVELLERS);
        fits.map_err(|cause| self.error(cause))?;
        let members = |(group, &count)| iter::repeat_n(group, count as usize);
        let travellers = everyone.iter().enumerate().flat_map(members).collect();
        Ok(Candidates { puzzle: self.clone(), travellers })
    }
}

impl Candidates {
    /// How many there are: 3 to the power of the travellers and the boat.
    pub fn count(&self) -> usize {
        3_usize.pow(self.travellers.len() as u32 + 1)
    }

    /// The candidates, in lexicographic order.
    pub fn iter(&self) -> impl Iterator<Item = Vector> + use<> {
        let places = iter::repeat_n(1..=3, self.travellers.len() + 1).multi_cartesian_product();
        places.map(|places| Vector::from_fn(places.len(), |i| places[i]))
    }

    /// Tests one candidate.
    ///
    /// # Errors
    /// Unless `places` holds a 1, 2 or 3 for each traveller and for the boat.
    pub fn examine(&self, places: impl Into<Vector>) -> Result<Candidate, Error> {
        let (places, expected) = (places.into(), self.travellers.len() + 1);
        if places.len() != expected || places.iter().any(|place| !(1..=3).contains(place)) {
            let places = places.to_string();
            return Err(self.puzzle.error(Cause::NotACandidate { places, expected }));
        }
        Ok(Candidate { candidates: self.clone(), places, flaw: self.test(places).err() })
    }

    /// The second stage: keeps the candidates that pass the test.
    pub fn nodes(&self) -> Nodes {
        let list = self.iter().filter(|&places| self.test(places).is_ok()).collect();
        Nodes { candidates: self.clone(), list }
    }

    /// A node has a rower at the boat, nobody afloat without it, no overload and no broken rule.
    fn test(&self, places: Vector) -> Result<(), Flaw> {
        let boat = self.boat(places);
        if !self.puzzle.has_rower(self.present(places, boat)) {
            return Err(Flaw::NoRowerAtBoat);
        }
        let afloat = self.present(places, Place::River);
        if boat == Place::River {
            self.puzzle.check_load(afloat).map_err(Flaw::Refused)?;
        } else if afloat.total() > 0 {
            return Err(Flaw::InRiverWithoutBoat);
        }
        self.check_rules(places).map_err(Flaw::Refused)
    }

    pub(crate) fn check_rules(&self, places: Vector) -> Result<(), Refusal> {
        PLACES.iter().try_for_each(|&at| self.puzzle.check_place(at, self.present(places, at)))
    }

    pub(crate) fn boat(&self, places: Vector) -> Place {
        PLACES[places[self.travellers.len()] as usize - 1]
    }

    /// How many of each group are in `place`.
    pub(crate) fn present(&self, places: Vector, place: Place) -> Vector {
        let there = iter::zip(&self.travellers, &*places).filter(|&(_, &at)| at == place as i32);
        let nobody = self.puzzle.everyone().zeroed();
        there.fold(nobody, |counts, (&group, _)| counts.with(group, counts[group] + 1))
    }

    /// The position of a state, in which the first members of each group are those on the east bank.
    pub(crate) fn position(&self, state: State) -> Vector {
        let place = |i: usize| match self.travellers.get(i) {
            Some(&group) => {
                let rank = self.travellers[..i].iter().filter(|&&other| other == group).count();
                if (rank as i32) < state.east[group] { Place::East } else { Place::West }
            }
            None => state.boat.into(),
        };
        Vector::from_fn(self.travellers.len() + 1, |i| place(i) as i32)
    }
}

impl Candidate {
    /// Whether the position is legal.
    pub fn is_node(&self) -> bool {
        self.flaw.is_none()
    }
}

impl Nodes {
    /// The third stage: joins each mid-river node, both ways, to the nodes at which it can land.
    pub fn join(&self) -> Graph {
        let mut neighbours = vec![Vec::new(); self.len()];
        for (afloat, node) in self.iter().enumerate() {
            if self.candidates.boat(*node) != Place::River {
                continue;
            }
            for bank in [Place::East, Place::West] {
                let land = |i| if node[i] == RIVER { bank as i32 } else { node[i] };
                if let Ok(moored) = self.binary_search(&Vector::from_fn(node.len(), land)) {
                    neighbours[afloat].push(moored);
                    neighbours[moored].push(afloat);
                }
            }
        }
        Graph { nodes: self.clone(), neighbours: neighbours.into() }
    }
}

impl Deref for Nodes {
    type Target = [Vector];

    fn deref(&self) -> &[Vector] {
        &self.list
    }
}

impl Graph {
    /// The nodes. Edges refer to them by their index here.
    pub fn nodes(&self) -> &Nodes {
        &self.nodes
    }

    /// Every directed edge, in rising order, as the indices of its two nodes.
    pub fn edges(&self) -> Vec<(usize, usize)> {
        let from_each = self.neighbours.iter().enumerate();
        from_each.flat_map(|(from, all)| all.iter().map(move |&to| (from, to))).collect()
    }

    /// The nodes that one edge leads to from `places`. A position that is no node has none.
    pub fn neighbours(&self, places: impl Into<Vector>) -> Vec<Vector> {
        let node = self.nodes.binary_search(&places.into()).ok();
        node.iter().flat_map(|&node| &self.neighbours[node]).map(|&to| self.nodes[to]).collect()
    }

    pub(crate) fn candidates(&self) -> &Candidates {
        &self.nodes.candidates
    }

    /// The nodes that are 0, 1, 2, … edges from `start`, found breadth first.
    pub(crate) fn layers(&self, start: usize) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.nodes.len()];
        seen[start] = true;
        let next_layer = |layer: &Vec<usize>| {
            let onward = layer.iter().flat_map(|&node| &self.neighbours[node]).copied();
            let fresh = onward.filter(|&node| !std::mem::replace(&mut seen[node], true));
            Some(fresh.collect_vec()).filter(|layer| !layer.is_empty())
        };
        iter::successors(Some(vec![start]), next_layer).collect()
    }
}
