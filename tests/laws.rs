//! Laws that hold for every puzzle, start and order of D, tried on seeded random ones.

use std::collections::HashSet;

use itertools::Itertools;
use pathfinding::prelude::{bfs, bfs_reach};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;
use river_crossing::{Limit, prelude::*};

/// Some random puzzles have millions of solutions.
const TRIES: u64 = 1_500;
/// Names that would break a page or a picture that did not escape them, and two that differ in case.
const NAMES: [&str; 4] = ["</script><b>&", "鬼", "\"a\" 'b'", "\"A\" 'b'"];

/// A puzzle as its file's page describes it, so that the tests can apply that page's words.
#[derive(Clone, Debug)]
struct Description {
    seats: i32,
    max_weight: Option<i32>,
    rules_in_boat: bool,
    /// Count, weight and whether they row.
    groups: Vec<(i32, i32, bool)>,
    rules: Vec<Danger>,
}

#[derive(Clone, Debug)]
struct Danger {
    by_numbers: bool,
    /// Victims, threats and guards.
    sets: [Vec<usize>; 3],
    place: &'static str,
}

impl Description {
    fn build(&self) -> Option<Puzzle> {
        let mut builder =
            Puzzle::builder(self.seats).name(NAMES[0], NAMES[2]).rules_in_boat(self.rules_in_boat);
        if let Some(most) = self.max_weight {
            builder = builder.max_weight(most);
        }
        for (name, &(count, weight, rows)) in NAMES.into_iter().zip(&self.groups) {
            let group = Group::new(name).with_count(count).with_weight(weight);
            builder = builder.group(if rows { group } else { group.cannot_row() });
        }
        for Danger { by_numbers, sets, place } in &self.rules {
            let [victims, threats, guards] =
                sets.each_ref().map(|set| set.iter().map(|&i| NAMES[i]).collect_vec());
            let rule = if *by_numbers {
                Rule::outnumbered(&victims, &threats).unless(&guards)
            } else {
                Rule::attack(&threats, &victims, &guards)
            };
            builder = builder.rule(match *place {
                "boat" => rule.only_in_boat(),
                "banks" => rule.only_on_banks(),
                _ => rule,
            });
        }
        builder.build().ok()
    }

    /// Whether the rules for any of `places` let these travellers be together.
    fn allows(&self, present: &[i32], places: &[&str]) -> bool {
        self.rules.iter().filter(|rule| places.contains(&rule.place)).all(|rule| {
            let [victims, threats, guards] =
                rule.sets.each_ref().map(|set| set.iter().map(|&i| present[i]).sum::<i32>());
            victims == 0 || guards > 0 || threats <= if rule.by_numbers { victims } else { 0 }
        })
    }

    fn carries(&self, load: &[i32]) -> bool {
        let aboard = || load.iter().zip(&self.groups);
        let weight: i32 = aboard().map(|(n, group)| n * group.1).sum();
        load.iter().sum::<i32>() <= self.seats
            && self.max_weight.is_none_or(|most| weight <= most)
            && aboard().any(|(&n, group)| n > 0 && group.2)
            && self.allows(load, &["boat", if self.rules_in_boat { "everywhere" } else { "boat" }])
    }
}

fn dangers(groups: usize) -> impl Strategy<Value = Danger> {
    let some = move |least| subsequence((0..groups).collect_vec(), least..=groups.min(2));
    let place = select(&["everywhere", "everywhere", "boat", "banks"]);
    (any::<bool>(), [some(1), some(1), some(0)], place)
        .prop_map(|(by_numbers, sets, place)| Danger { by_numbers, sets, place })
}

fn descriptions() -> impl Strategy<Value = (Description, Puzzle)> {
    let group = (0..=3, 0..=3, prop::bool::weighted(0.8));
    let parts = prop::collection::vec(group, 1..=4).prop_flat_map(|groups| {
        let rules = prop::collection::vec(dangers(groups.len()), 0..=2);
        (rules, Just(groups), 1..=3, prop::option::of(1..=6), any::<bool>())
    });
    parts.prop_filter_map("nobody travels", |(rules, groups, seats, max_weight, rules_in_boat)| {
        let description = Description { seats, max_weight, rules_in_boat, groups, rules };
        description.build().map(|puzzle| (description, puzzle))
    })
}

/// Few random rules leave a puzzle interesting, so half of these are the course in other sizes.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let sized = (1..=5, 0..=2, 1..=4).prop_map(|(ghosts, more, seats)| {
        Puzzle::humans_and_ghosts(ghosts + more, ghosts, seats).unwrap()
    });
    prop_oneof![descriptions().prop_map(|(_, puzzle)| puzzle), sized].prop_flat_map(|puzzle| {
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
    fn d_and_s_are_what_the_keys_say((description, puzzle) in descriptions()) {
        let everyone = puzzle.everyone();
        for numbers in everyone.iter().map(|&count| 0..=count).multi_cartesian_product() {
            let vector = Vector::try_from(&numbers[..]).unwrap();
            prop_assert_eq!(puzzle.decisions().contains(&vector), description.carries(&numbers));
            let safe = [vector, everyone - vector].map(|bank| description.allows(&bank, &["banks", "everywhere"]));
            prop_assert_eq!(puzzle.is_safe(vector), safe == [true; 2]);
        }
    }

    #[test]
    fn a_sketch_faults_just_the_steps_that_the_puzzle_refuses(
        puzzle in puzzles(),
        picks in prop::collection::vec(any::<Index>(), 1..8),
    ) {
        prop_assume!(!puzzle.decisions().is_empty() && puzzle.is_safe(puzzle.start().east));
        let (mut path, mut refused) = (vec![puzzle.start()], 0);
        for pick in picks {
            let (here, decision) = (path[path.len() - 1], *pick.get(&puzzle.decisions()));
            let next = State::new(here.east + here.boat.sign() * decision, here.boat.opposite());
            let within = next.east.iter().zip(&*puzzle.everyone()).all(|(n, &all)| (0..=all).contains(n));
            refused += usize::from(!within || !puzzle.is_safe(next.east) || path.contains(&next));
            path.push(next);
        }
        let sketch = puzzle.sketch(&path);
        prop_assert_eq!(sketch.to_string().matches('✗').count(), refused);
        prop_assert_eq!(puzzle.sketch(&path.iter().map(|state| state.east).collect_vec()), sketch);
    }

    #[test]
    fn what_serialises_loads_again(puzzle in puzzles(), picks in prop::collection::vec(any::<Index>(), 0..5)) {
        fn again<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
            serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
        }
        prop_assert_eq!(&again(&puzzle).starting_at(puzzle.start()).unwrap(), &puzzle);
        let tally = puzzle.with_limit(200).trace_all().tally();
        prop_assert_eq!(again(&tally), tally);
        let d = puzzle.decisions();
        let walked = puzzle.follow(picks.iter().filter(|_| !d.is_empty()).map(|pick| *pick.get(&d)));
        for path in puzzle.shortest().iter().chain([&walked]) {
            prop_assert_eq!(&again(path), path);
        }
    }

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
                puzzle.overlay(NAMES[0], &puzzle.solve_all()).overlay(NAMES[1], &puzzle.shortest()).plot(),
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
            assert_well_formed(&puzzle.sketch([state.east, decision, from]).plot());
        }
        let shown = [puzzle.to_html(), puzzle.decisions().to_html(), puzzle.follow([decision]).to_html(), puzzle.play().to_html(), puzzle.overlay(NAMES[0], [from]).to_html(), puzzle.grid().png().to_html()];
        prop_assert!(!shown.concat().contains(NAMES[0]));
    }
}
