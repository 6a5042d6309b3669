//! Paths that a student writes down, right or wrong, with each step judged.

use std::iter;

use itertools::Itertools;

use super::{Event, Fault, Kind, Path, Solutions, Trajectory};
use crate::model::{Bank, Puzzle, Refusal, State, Vector};

/// A longer path is judged and drawn this far.
pub(crate) const MOST_STATES: usize = 10_000;

/// What can be drawn as a path: an array written out in place, or a reference to any of these.
///
/// - A list (an array, a `Vec` or a slice) of `(R, G)`, `[R, G]`, [`Vector`] or [`State`]. Where the
///   boat is not given, it goes the way that the travellers do.
/// - A [`Trajectory`], with the crossing that stopped it.
/// - [`Solutions`], each of which is a path.
///
/// A path is only lent, since a notebook would lose the variable, and show no picture for it either.
///
/// ```compile_fail,E0277
/// river_crossing::Puzzle::course().sketch(vec![(3, 3), (2, 2)]);
/// ```
#[diagnostic::on_unimplemented(
    message = "give a path, with & before it / 请给出一条路径，并在前面加 &",
    label = "a path is a list such as [(3, 3), (2, 2)], or what solve() returns / 路径是状态的列表，或 solve() 的结果",
    note = "an iterator needs .collect_vec() first / 迭代器要先 .collect_vec()"
)]
pub trait Route: sealed::Paths {}

impl<T: Point, const N: usize> Route for [T; N] {}
impl<P: Paths + ?Sized> Route for &P {}

/// Keeps [`Route`] ours to implement, and so free to change.
mod sealed {
    use super::{Bank, Vector};

    /// The east bank, and the boat if it is given.
    pub type Waypoint = (Vector, Option<Bank>);

    pub trait Paths {
        fn paths(&self) -> Vec<Vec<Waypoint>>;
    }

    #[diagnostic::on_unimplemented(
        message = "`{Self}` is not a state / 不是状态",
        label = "write each state as (R, G) or [R, G], in i32 / 每个状态写成 (R, G) 或 [R, G]，数用 i32"
    )]
    pub trait Point {
        fn waypoint(&self) -> Waypoint;
    }
}
use sealed::{Paths, Point, Waypoint};

impl Point for State {
    fn waypoint(&self) -> Waypoint {
        (self.east, Some(self.boat))
    }
}

#[diagnostic::do_not_recommend]
impl<T: Copy + Into<Vector>> Point for T {
    fn waypoint(&self) -> Waypoint {
        ((*self).into(), None)
    }
}

impl<T: Point> Paths for [T] {
    fn paths(&self) -> Vec<Vec<Waypoint>> {
        vec![self.iter().map(T::waypoint).collect()]
    }
}

impl<T: Point, const N: usize> Paths for [T; N] {
    fn paths(&self) -> Vec<Vec<Waypoint>> {
        self[..].paths()
    }
}

impl<T: Point> Paths for Vec<T> {
    fn paths(&self) -> Vec<Vec<Waypoint>> {
        self[..].paths()
    }
}

impl Paths for Trajectory {
    fn paths(&self) -> Vec<Vec<Waypoint>> {
        let refused = self.refused.iter().map(|attempt| attempt.to());
        vec![self.states.iter().copied().chain(refused).map(|state| state.waypoint()).collect()]
    }
}

impl Paths for Solutions {
    /// With no solution there is one empty path, so that the picture can say so.
    fn paths(&self) -> Vec<Vec<Waypoint>> {
        let none = self.is_empty().then(Vec::new);
        self.iter().flat_map(Paths::paths).chain(none).collect()
    }
}

impl<P: Paths + ?Sized> Paths for &P {
    fn paths(&self) -> Vec<Vec<Waypoint>> {
        (**self).paths()
    }
}

/// Paths on the grid, which need not be legal. It shows itself with what is wrong with each step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Sketch {
    pub(crate) puzzle: Puzzle,
    pub(crate) lines: Vec<Line>,
}

/// One path of a sketch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub name: String,
    /// Each has a number for every group.
    pub states: Vec<State>,
    /// By the index of the state at which each shows: 0 for the first, else where its step lands.
    pub wrong: Vec<(usize, Fault)>,
    /// Why the states end before the list did.
    pub cut: Option<Cut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    /// This vector counts other groups.
    Malformed(Vector),
    TooLong,
}

impl Puzzle {
    /// Any list of states on the grid, with its crossings numbered and the wrong ones marked.
    ///
    /// ```
    /// let sketch = river_crossing::Puzzle::course().sketch([(3, 3), (2, 2), (2, 3)]);
    /// assert!(sketch.to_string().contains("k = 2: (2,2) + (0,1) = (2,3). Unsafe"));
    /// ```
    pub fn sketch(&self, path: impl Route) -> Sketch {
        self.overlay("", path)
    }

    /// The first of several paths on one grid, with its name in the legend.
    ///
    /// ```
    /// let puzzle = river_crossing::Puzzle::course().with_boat(3)?;
    /// let both = puzzle.overlay("first", &puzzle.solve()).overlay("shortest", &puzzle.shortest());
    /// assert!(both.plot().to_svg().contains("shortest (5 crossings)"));
    /// # Ok::<(), river_crossing::Error>(())
    /// ```
    pub fn overlay(&self, name: &str, path: impl Route) -> Sketch {
        Sketch { puzzle: self.clone(), lines: Vec::new() }.overlay(name, path)
    }
}

impl Sketch {
    /// The same sketch with one more path. The first six are drawn, each to its 10,000th state.
    pub fn overlay(&self, name: &str, path: impl Route) -> Self {
        self.with_paths(name.trim(), &path.paths())
    }

    fn with_paths(&self, name: &str, paths: &[Vec<Waypoint>]) -> Self {
        let line = |(number, waypoints): (usize, &Vec<Waypoint>)| {
            let is_numbered = paths.len() > 1 && !name.is_empty();
            let name = if is_numbered { format!("{name} {number}") } else { name.to_owned() };
            Line::judged(&self.puzzle, name, waypoints)
        };
        let lines = self.lines.iter().cloned().chain(iter::zip(1.., paths).map(line)).collect();
        Self { puzzle: self.puzzle.clone(), lines }
    }
}

impl Line {
    fn judged(puzzle: &Puzzle, name: String, waypoints: &[Waypoint]) -> Self {
        let mut line = Self { name, states: Vec::new(), wrong: Vec::new(), cut: None };
        let mut path: Option<Path> = None;
        for (index, &(east, boat)) in waypoints.iter().enumerate() {
            if index == MOST_STATES {
                return Self { cut: Some(Cut::TooLong), ..line };
            }
            if east.len() != puzzle.groups().len() {
                return Self { cut: Some(Cut::Malformed(east)), ..line };
            }
            // Where the travellers so far do not tell, the boat is where the next step needs it.
            let needed = waypoints.get(index + 1).and_then(|&(next, _)| landing(next, east));
            let due = match path.as_ref().map(Path::end) {
                Some(last) => landing(last.east, east).or(needed).unwrap_or(last.boat.opposite()),
                None if east == puzzle.start().east => puzzle.start().boat,
                None => needed.unwrap_or(puzzle.start().boat),
            };
            let state = State::new(east, boat.unwrap_or(due));
            let fault = match &mut path {
                Some(path) => {
                    // A step that goes the way of its k is right, wherever a wrong one has left the boat.
                    let is_in_turn = boat.is_none() && state.first_k() % 2 != path.k() % 2;
                    let departure =
                        if is_in_turn { state.boat.opposite() } else { path.end().boat };
                    step(puzzle, path, departure, state)
                }
                None => {
                    path = Some(Path::new(state));
                    stand(puzzle, state).err().map(Fault::Illegal)
                }
            };
            line.wrong.extend(fault.map(|fault| (index, fault)));
            line.states.push(state);
        }
        line
    }
}

/// The bank at which the boat lands, if all who move between these east banks go one way.
fn landing(from: Vector, to: Vector) -> Option<Bank> {
    let changes = iter::zip(&*from, &*to).filter(|(before, after)| before != after);
    let mut banks =
        changes.map(|(before, after)| if after < before { Bank::West } else { Bank::East });
    banks.all_equal_value().ok()
}

fn stand(puzzle: &Puzzle, State { east, .. }: State) -> Result<(), Refusal> {
    puzzle.check_bounds(&east).and_then(|()| puzzle.check_safety(&east))
}

/// Goes from the bank `departure` to `to`, and judges that step by itself, so that one fault does not
/// condemn the rest. [`Path::judge`] would refuse every step from a state that is out of bounds.
fn step(puzzle: &Puzzle, path: &mut Path, departure: Bank, to: State) -> Option<Fault> {
    let event = Event::between(Kind::Accept, path.k(), State::new(path.end().east, departure), to);
    let repeat = path.k_of(to).map(|k| Refusal::Repeat { k });
    let refusal = puzzle.check_load(event.decision).and_then(|()| stand(puzzle, to)).err();
    path.push(to);
    Fault::of(puzzle, &event, refusal.or(repeat))
}
