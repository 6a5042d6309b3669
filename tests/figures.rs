//! Known answers, computed with the course's own C++ or with a separate plain model.

use std::collections::BTreeMap;

use itertools::Itertools;
use river_crossing::prelude::*;
use river_crossing::{Limit, Reason, Tally};

const PROSE: [[i32; 2]; 5] = [[2, 0], [1, 0], [1, 1], [0, 1], [0, 2]];
const FIRST_PROGRAM: [[i32; 2]; 5] = [[1, 1], [0, 1], [2, 0], [1, 0], [0, 2]];
const SECOND_PROGRAM: [[i32; 2]; 5] = [[1, 0], [0, 1], [1, 1], [2, 0], [0, 2]];

fn course(order: [[i32; 2]; 5]) -> Puzzle {
    Puzzle::course().with_order(order).unwrap()
}

fn sized(humans: i32, ghosts: i32, seats: i32) -> Puzzle {
    Puzzle::humans_and_ghosts(humans, ghosts, seats).unwrap()
}

fn example(name: &str) -> Puzzle {
    Puzzle::load(format!("{}/puzzles/{name}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn counts(tally: Tally) -> [u64; 5] {
    [Kind::Accept, Kind::OutOfBounds, Kind::Unsafe, Kind::Repeat, Kind::Backtrack]
        .map(|kind| tally.of(kind))
}

/// The fewest crossings, and how many solutions are that short.
fn shortest(puzzle: &Puzzle) -> Option<(usize, u64)> {
    let ways = puzzle.count_shortest().digits().unwrap().parse().unwrap();
    let found = puzzle.shortest().first().map(|solution| (solution.crossings(), ways));
    assert_eq!(found.is_none(), ways == 0);
    found
}

#[test]
fn the_course_has_the_texts_d_and_s() {
    let puzzle = Puzzle::course();
    assert_eq!(*puzzle.decisions(), PROSE.map(Vector::from));
    let listed = (0..4).cartesian_product(0..4).filter(|&(r, g)| r == 0 || r == 3 || r == g);
    assert_eq!(puzzle.safe_set().iter().collect_vec(), listed.map(Vector::from).collect_vec());
    assert_eq!((puzzle.safe_set().len(), puzzle.reachable().len()), (10, 16));
    assert_eq!(puzzle, example("humans-and-ghosts"));
}

#[test]
fn each_of_the_texts_orders_has_its_own_tries() {
    assert_eq!(counts(Puzzle::course().trace().tally()), [12, 11, 8, 7, 1]);
    assert_eq!(counts(course(FIRST_PROGRAM).trace().tally()), [12, 11, 7, 8, 1]);
    assert_eq!(counts(course(SECOND_PROGRAM).trace().tally()), [13, 11, 11, 8, 2]);
}

#[test]
fn the_order_changes_the_first_solution_but_not_all_of_them() {
    let (mut tries, mut backtracks) = (Vec::new(), BTreeMap::new());
    for order in PROSE.into_iter().permutations(5) {
        let puzzle = Puzzle::course().with_order(order).unwrap();
        assert_eq!(counts(puzzle.trace_all().tally()), [29, 40, 34, 27, 29]);
        assert_eq!(puzzle.solve_all().iter().map(|s| s.crossings()).collect_vec(), [11; 4]);
        let first = puzzle.trace().tally();
        tries.push(first.tries());
        *backtracks.entry(first.backtracks()).or_insert(0) += 1;
    }
    assert_eq!(tries.into_iter().minmax().into_option(), Some((22, 46)));
    assert_eq!(backtracks, BTreeMap::from([(0, 50), (1, 40), (2, 30)]));
}

#[test]
fn the_first_program_meets_its_dead_end_after_try_12() {
    let mut search = course(FIRST_PROGRAM).backtrack();
    let stuck = (0..12).map(|_| search.step()).last().unwrap();
    assert_eq!(stuck.path().last(), Some(&State::new([3, 1], Bank::West)));
    assert_eq!(stuck.choice(), [0, 0, 1, 4, 2, 0]);
    assert_eq!(search.step().event().unwrap().kind, Kind::Backtrack);
    let resumed = search.step().event().unwrap();
    assert_eq!((resumed.from.east, resumed.decision), ([3, 2].into(), [2, 0].into()));
    assert_eq!(search.finish().choice()[1..=12], [0, 1, 4, 5, 2, 3, 1, 3, 2, 5, 2, 5]);
}

#[test]
fn equal_groups_have_the_known_shortest_solutions() {
    let table: [&[(usize, u64)]; 3] = [
        &[(1, 1), (5, 4), (11, 4)],
        &[(1, 1), (3, 5), (5, 6), (9, 32), (11, 25)],
        &[(1, 1), (1, 1), (3, 5), (5, 28), (7, 43), (9, 155), (11, 361), (13, 361)],
    ];
    for ((seats, row), n) in (2..).zip(table).cartesian_product(1..=8) {
        assert_eq!(shortest(&sized(n, n, seats)), row.get(n as usize - 1).copied(), "{n}, {seats}");
    }
    // OEIS A356480.
    let smallest_boat = |n| (2..).find_map(|seats| shortest(&sized(n, n, seats))).unwrap().0;
    assert_eq!((1..=8).map(smallest_boat).collect_vec(), [1, 5, 11, 9, 11, 9, 11, 13]);
}

#[test]
fn four_and_four_cannot_cross() {
    let puzzle = sized(4, 4, 2);
    let trace = puzzle.trace();
    assert_eq!(trace.outcome(), Outcome::Impossible(Reason::Exhausted));
    assert_eq!(
        (puzzle.reachable().len(), trace.tally().tries(), trace.tally().backtracks()),
        (11, 100, 19)
    );
    assert_eq!(puzzle.with_limit(100).solve().outcome(), trace.outcome());
    assert_eq!(puzzle.with_limit(99).solve().outcome(), Outcome::Limit(Limit::Tries(99)));
}

#[test]
fn the_first_solution_need_not_be_the_shortest() {
    let puzzle = sized(3, 3, 3);
    assert_eq!((puzzle.solve()[0].crossings(), puzzle.shortest()[0].crossings()), (7, 5));
    assert_eq!(puzzle.count_all().digits().unwrap(), "94");
    assert_eq!(sized(4, 4, 3).count_all().digits().unwrap(), "200");
}

#[test]
fn the_texts_shortcut_for_s_holds_for_equal_groups_only() {
    let puzzle = sized(3, 2, 2);
    assert_eq!(shortest(&puzzle), Some((7, 9)));
    let solutions = puzzle.solve_all();
    assert_eq!(solutions.len(), 16);
    let shortcut = |state: &State| [0, 3, state.east[1]].contains(&state.east[0]);
    assert!(!solutions.iter().any(|solution| solution.states().iter().all(shortcut)));
}

#[test]
fn rules_in_the_boat_cost_solutions() {
    let strict = sized(4, 2, 3);
    let lax = strict.to_toml().replace("rules_in_boat = true", "rules_in_boat = false");
    assert_eq!(shortest(&strict), Some((5, 22)));
    assert_eq!(shortest(&Puzzle::from_toml(&lax).unwrap()), Some((5, 28)));
}

#[test]
fn counts_are_exact_at_any_size() {
    assert_eq!(shortest(&sized(13, 10, 2)), Some((43, 14_693_280_768)));
    let large = sized(99, 96, 2);
    assert_eq!(
        (large.shortest()[0].crossings(), large.count_shortest().digits().unwrap().len()),
        (387, 93)
    );
}

#[test]
fn the_examples_have_their_known_answers() {
    assert_eq!(shortest(&example("wolf-goat-cabbage")), Some((7, 2)));
    assert_eq!(shortest(&example("jealous-couples")), Some((11, 486)));
    assert_eq!(shortest(&example("one-ghost-rows")).unwrap().0, 13);

    let husbands = ["A", "B", "C", "D"];
    let four_couples = husbands.iter().fold(Puzzle::builder(2), |puzzle, &husband| {
        let wife = format!("wife of {husband}");
        let others = husbands.into_iter().filter(|&other| other != husband).collect_vec();
        puzzle.group(Group::new(husband)).group(Group::new(&wife)).rule(Rule::attack(
            &others,
            &[&wife],
            &[husband],
        ))
    });
    assert_eq!(shortest(&four_couples.build().unwrap()), None);
}

#[test]
fn the_family_has_eight_solutions_of_17_crossings() {
    let family = Puzzle::family();
    assert_eq!((family.decisions().len(), family.reachable().len()), (15, 76));
    assert_eq!(family.solve_all().iter().map(|s| s.crossings()).collect_vec(), [17; 8]);
}

#[test]
fn the_family_graph_is_the_texts() {
    let family = Puzzle::family();
    let candidates = family.candidates().unwrap();
    let graph = candidates.nodes().join();
    let search = graph.search();
    assert_eq!((candidates.count(), candidates.iter().count()), (19_683, 19_683));
    let boats = graph.nodes().iter().map(|node| node[8]).counts();
    assert_eq!([boats[&1], boats[&2], boats[&3]], [53, 174, 53]);
    assert_eq!(graph.edges().len(), 548);
    assert_eq!(
        (search.reachable(), search.visited(), search.popped(), search.path().len()),
        (194, 163, 128, 35)
    );

    let aboard = |node: Vector| {
        family
            .groups()
            .iter()
            .zip(&*node)
            .filter(|&(_, &at)| at == 2)
            .map(|(g, _)| g.name())
            .sorted()
            .join("+")
    };
    assert_eq!(
        search.path().into_iter().filter(|node| node[8] == 2).map(aboard).join(" "),
        "police+thief police police+son2 police+thief father+son1 father father+mother mother police+thief \
         father father+mother mother daughter2+mother police+thief daughter1+police police police+thief"
    );
}

#[test]
fn the_family_can_be_finished_from_every_node_that_a_player_can_reach() {
    let graph = Puzzle::family().candidates().unwrap().nodes().join();
    let searches = graph.nodes().iter().map(|node| graph.search_from(node).unwrap());
    let (finished, stuck): (Vec<_>, Vec<_>) =
        searches.partition(|s| s.outcome() == Outcome::Solved);
    assert_eq!((finished.len(), stuck.len()), (194, 280 - 194));
    for path in finished.iter().map(|search| search.path()) {
        assert_eq!(path.last(), Some(&Vector::from([3; 9])));
        assert!(path.iter().tuple_windows().all(|(from, to)| graph.neighbours(from).contains(to)));
    }
}

#[test]
fn the_course_by_the_graph_method() {
    let candidates = Puzzle::course().candidates().unwrap();
    let graph = candidates.nodes().join();
    let search = graph.search();
    assert_eq!(
        [
            candidates.count(),
            graph.nodes().len(),
            graph.edges().len(),
            search.visited(),
            search.path().len()
        ],
        [2_187, 366, 816, 157, 63]
    );
}
