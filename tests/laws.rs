//! Laws that hold for every puzzle, start and order of D, tried on seeded random ones.

use std::collections::HashSet;

use itertools::Itertools;
use pathfinding::prelude::{bfs, bfs_reach};
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use proptest::test_runner::RngSeed;
use river_crossing::prelude::*;
use river_crossing::{Figure, Limit};

/// Some random puzzles have millions of solutions.
const TRIES: u64 = 1_500;
/// Names that would break a page or a picture that did not escape them.
const NAMES: [&str; 4] = ["</script><b>&", "鬼", "\"a\" 'b'", "d"];

fn rules(groups: usize) -> impl Strategy<Value = Rule> {
    let some = move |least| subsequence(&NAMES[..groups], least..=groups.min(2));
    prop_oneof![
        (some(1), some(1)).prop_map(|(few, by)| Rule::outnumbered(&few, &by)),
        (some(1), some(1), some(0)).prop_map(|(a, b, c)| Rule::attack(&a, &b, &c)),
    ]
}

fn descriptions() -> impl Strategy<Value = Puzzle> {
    let group = (0..=3, prop::bool::weighted(0.8));
    let parts = prop::collection::vec(group, 1..=4).prop_flat_map(|groups| {
        (prop::collection::vec(rules(groups.len()), 0..=2), Just(groups), 1..=3, any::<bool>())
    });
    parts.prop_filter_map("nobody travels", |(rules, groups, seats, rules_in_boat)| {
        let mut builder =
            Puzzle::builder(seats).name(NAMES[0], NAMES[2]).rules_in_boat(rules_in_boat);
        for (name, (count, rows)) in NAMES.into_iter().zip(groups) {
            let group = Group::new(name).with_count(count);
            builder = builder.group(if rows { group } else { group.cannot_row() });
        }
        rules.into_iter().fold(builder, |builder, rule| builder.rule(rule)).build().ok()
    })
}

/// Few random rules leave a puzzle interesting, so half of these are the course in other sizes.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let sized = (1..=5, 0..=2, 1..=4).prop_map(|(ghosts, more, seats)| {
        Puzzle::humans_and_ghosts(ghosts + more, ghosts, seats).unwrap()
    });
    prop_oneof![descriptions(), sized].prop_flat_map(|puzzle| {
        let order = Just(puzzle.decisions().to_vec()).prop_shuffle();
        let start = prop::option::weighted(0.3, (any::<[Index; 4]>(), any::<bool>()));
        (order, start).prop_map(move |(order, start)| {
            let start = start.map_or(puzzle.start(), |(picks, east)| {
                let counts = puzzle
                    .everyone()
                    .iter()
                    .zip(picks)
                    .map(|(&n, pick)| pick.index(n as usize + 1) as i32)
                    .collect_vec();
                State::new(
                    Vector::try_from(&counts[..]).unwrap(),
                    if east { Bank::East } else { Bank::West },
                )
            });
            puzzle.with_order(order).unwrap().starting_at(start).unwrap()
        })
    })
}

fn successors(puzzle: &Puzzle, state: State) -> Vec<State> {
    puzzle.decisions().iter().filter_map(|&d| puzzle.transfer(state, d).ok()).collect()
}

fn is_limit(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::Limit(_))
}

/// Replays a trace with a plain stack, checks each event against it, and gives the solutions.
fn replay(trace: &Trace) -> Vec<Vec<State>> {
    let (puzzle, d) = (trace.puzzle(), trace.puzzle().decisions());
    let first_k = if puzzle.start().boat == Bank::East { 1 } else { 2 };
    let (mut path, mut tried, mut accepts, mut solutions) =
        (vec![puzzle.start()], vec![0], vec![], vec![]);
    for event in trace.events() {
        let fields = (event.k, event.decision, event.from, event.to);
        assert_eq!(event.to.east, event.from.east + (-1_i32).pow(event.k as u32) * event.decision);
        if event.kind == Kind::Solution {
            assert_eq!((accepts.last(), event.to), (Some(&fields), puzzle.goal()));
            solutions.push(path.clone());
        } else if event.kind == Kind::Backtrack {
            assert_eq!(accepts.pop(), Some(fields));
            assert_eq!(
                tried.pop().unwrap(),
                if path.pop() == Some(puzzle.goal()) { 0 } else { d.len() }
            );
        } else {
            let level = path.len() - 1;
            assert_eq!(
                (event.k, event.from, event.decision),
                (first_k + level, path[level], d[tried[level]])
            );
            tried[level] += 1;
            let within = event
                .to
                .east
                .iter()
                .zip(&*puzzle.everyone())
                .all(|(n, &all)| (0..=all).contains(n));
            let tests = [
                (!within, Kind::OutOfBounds),
                (!puzzle.is_safe(event.to.east), Kind::Unsafe),
                (path.contains(&event.to), Kind::Repeat),
            ];
            assert_eq!(
                event.kind,
                tests.iter().find(|(failed, _)| *failed).map_or(Kind::Accept, |test| test.1)
            );
            if event.kind == Kind::Accept {
                path.push(event.to);
                tried.push(0);
                accepts.push(fields);
            }
        }
    }
    solutions
}

fn assert_well_formed(figure: &Figure) {
    let svg = figure.to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let title = document.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert_eq!(title.text(), Some(&*figure.to_string()));
    assert!(!svg.contains("NaN") && !document.descendants().any(|node| node.has_tag_name("b")));
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn replaying_a_trace_gives_the_solutions(puzzle in puzzles()) {
        let puzzle = puzzle.with_limit(TRIES);
        for (trace, solutions) in [(puzzle.trace(), puzzle.solve()), (puzzle.trace_all(), puzzle.solve_all())] {
            prop_assert_eq!(trace.outcome(), solutions.outcome());
            let crossing = solutions.iter().filter(|s| s.crossings() > 0).map(|s| s.states());
            prop_assert_eq!(replay(&trace), crossing.collect_vec());
            prop_assert!(solutions.iter().all(|s| puzzle.follow(s.decisions()).is_solution()));
        }
    }

    #[test]
    fn the_loops_trace_is_a_prefix_of_the_recursions(puzzle in puzzles()) {
        let (first, all) = (puzzle.with_limit(TRIES).trace(), puzzle.with_limit(TRIES).trace_all());
        prop_assert!(all.events().starts_with(first.events()));
    }

    #[test]
    fn a_whole_search_undoes_every_accept(puzzle in puzzles()) {
        let all = puzzle.with_limit(TRIES).trace_all();
        prop_assume!(!is_limit(all.outcome()));
        prop_assert_eq!(all.tally().of(Kind::Accept), all.tally().backtracks());
    }

    #[test]
    fn stepping_back_retraces_every_pause(puzzle in puzzles()) {
        let puzzle = puzzle.with_limit(120);
        let mut search = puzzle.backtrack();
        let mut pauses = vec![search.pause()];
        while search.pause().outcome().is_none() {
            pauses.push(search.step());
        }
        let trace = puzzle.trace();
        prop_assert_eq!(search.events(), trace.events());
        for pause in pauses.iter().rev().skip(1).chain(&pauses[..1]) {
            prop_assert_eq!(&search.back(), pause);
        }
        prop_assert_eq!(Some(&search.finish()), pauses.last());
    }

    #[test]
    fn the_next_move_is_the_next_crossing_or_backtrack(puzzle in puzzles()) {
        let puzzle = puzzle.with_limit(120);
        let mut search = puzzle.backtrack();
        for event in puzzle.trace().events() {
            if matches!(event.kind, Kind::Accept | Kind::Backtrack) {
                prop_assert_eq!(search.next_move().event(), Some(*event));
            }
        }
        prop_assert_eq!(search.next_move().outcome(), Some(puzzle.trace().outcome()));
    }

    #[test]
    fn a_limit_allows_exactly_its_tries(puzzle in puzzles()) {
        let trace = puzzle.with_limit(TRIES).trace_all();
        let tries = trace.tally().tries();
        prop_assert_eq!(&puzzle.with_limit(tries).trace_all(), &trace);
        if tries > 0 {
            prop_assert_eq!(puzzle.with_limit(tries - 1).count_all().outcome(), Outcome::Limit(Limit::Tries(tries - 1)));
        }
    }

    #[test]
    fn breadth_first_search_agrees_with_pathfinding(puzzle in puzzles()) {
        let (start, next) = (puzzle.start(), |state: &State| successors(&puzzle, *state));
        let safe = puzzle.is_safe(start.east);
        let expected = bfs(&start, next, |&state| state == puzzle.goal()).filter(|_| safe);
        let shortest = puzzle.shortest();
        prop_assert_eq!(shortest.first().map(|s| s.states().len()), expected.map(|path| path.len()));
        prop_assert!(shortest.iter().all(|s| puzzle.follow(s.decisions()).is_solution()));
        let reached: HashSet<State> = bfs_reach(start, next).filter(|_| safe).collect();
        prop_assert_eq!(puzzle.reachable().len(), reached.len());
        prop_assert_eq!(puzzle.reachable().iter().collect::<HashSet<_>>(), reached);
    }

    #[test]
    fn counts_agree_with_the_solutions_listed(puzzle in puzzles()) {
        let all = puzzle.with_limit(TRIES).solve_all();
        prop_assume!(!is_limit(all.outcome()));
        prop_assert_eq!(puzzle.shortest().outcome(), all.outcome());
        prop_assert_eq!(puzzle.count_all().digits(), Some(all.len().to_string()));
        let fewest = all.iter().min_set_by_key(|solution| solution.crossings());
        prop_assert_eq!(puzzle.count_shortest().digits(), Some(fewest.len().to_string()));
    }

    #[test]
    fn the_graph_has_a_path_just_when_the_puzzle_has_a_solution(puzzle in puzzles()) {
        prop_assume!(puzzle.everyone().iter().sum::<i32>() <= 6);
        let search = puzzle.candidates().unwrap().nodes().join().search();
        prop_assert_eq!(search.outcome(), puzzle.shortest().outcome());
    }

    #[test]
    fn what_is_saved_loads_as_the_same(puzzle in puzzles()) {
        let loaded = Puzzle::from_toml(&puzzle.to_toml()).unwrap();
        prop_assert_eq!(&loaded.starting_at(puzzle.start()).unwrap(), &puzzle);
        let trace = puzzle.with_limit(200).trace_all();
        prop_assert_eq!(&Trace::from_json(&trace.to_json()).unwrap(), &trace);
        prop_assert_eq!(serde_json::from_str::<Trace>(&trace.to_json()).unwrap(), trace);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_picture_is_well_formed_and_the_same_each_time(puzzle in puzzles(), chinese: bool, steps in 0..30) {
        let puzzle = puzzle.with_limit(200).in_language(if chinese { Language::Zh } else { Language::En });
        let figures = || {
            let mut search = puzzle.backtrack();
            (0..steps).for_each(|_| drop(search.step()));
            [
                puzzle.plot(), puzzle.grid(), puzzle.decisions().plot(), puzzle.safe_set().plot(),
                search.pause().plot(), puzzle.solve_all().plot(), puzzle.trace().plot(), puzzle.reachable().plot(),
            ]
        };
        figures().iter().for_each(assert_well_formed);
        prop_assert_eq!(figures(), figures());
    }

    #[test]
    fn any_crossing_at_all_gets_a_verdict(
        puzzle in puzzles(),
        [from, decision] in prop::array::uniform2(prop::collection::vec(prop_oneof![4 => -1..4, 1 => any::<i32>()], 1..4)),
    ) {
        let [from, decision] = [from, decision].map(|numbers| Vector::try_from(&numbers[..]).unwrap());
        for state in [puzzle.start(), State::new(from, Bank::West)] {
            let attempt = puzzle.attempt(state, decision);
            prop_assert!(attempt.verdict().is_err() || puzzle.decisions().contains(&decision));
            assert_well_formed(&attempt.plot());
        }
        let shown = [puzzle.to_html(), puzzle.decisions().to_html(), puzzle.follow([decision]).to_html(), puzzle.play().to_html()];
        prop_assert!(!shown.concat().contains(NAMES[0]));
    }
}
