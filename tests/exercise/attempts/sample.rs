//! Model-written attempts, made without sight of the checks. Two more run away, in `runaways/`.

// No brackets round the ||, so any load with a human passes.
attempt! { dec_precedence, decisions, Named("seats_not_shared"),
    fn decisions(seats: i32) -> Vec<[i32; 2]> {
        let mut d = Vec::new();
        for u in 0..=seats { for v in 0..=seats {
            let allowed: bool = u > 0 || v > 0 && u + v <= seats;
            if allowed { d.push([u, v]); }
        } }
        d
    }
}

// West ghosts are `humans - g`; right on the course's puzzle.
attempt! { safe_humans_twice, is_safe, Named("crossed_indices"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let east_is_safe: bool = r == 0 || r >= g;
        let west_is_safe: bool = humans - r == 0 || humans - r >= humans - g;
        east_is_safe && west_is_safe
    }
}

// Uses ^ as a power.
attempt! { transfer_xor, transfer, Named("caret_as_power"),
    fn transfer(s: Vector, d: Vector, k: u32) -> Vector { s + (-1 ^ k as i32) * d }
}

// `else { return false }` inside the loop: only the first state is compared.
attempt! { repeat_else_return, is_repeat, Named("returns_in_loop"),
    fn is_repeat(path: &[State], next: State) -> bool {
        for earlier in path {
            if earlier.east == next.east && earlier.boat == next.boat { return true; } else { return false; }
        }
        false
    }
}

// Two faults: starts at `last`, so d[0 - 1] panics, and has no repeat test.
attempt! { choice_two_faults, next_choice, Named("retries_last"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        for i in last..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) { return i; }
        }
        0
    }
}

// Recurses before it accepts.
attempt! { jump_recurse_first, jump, Named("deeper_before_accept"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() { log.found(); return; }
        for d in puzzle.decisions() {
            if let Ok(next) = puzzle.transfer(here, d) {
                if log.path().contains(&next) { continue; }
                jump(puzzle, log);
                log.accept(d, next);
                log.undo();
            }
        }
    }
}

// Literal port of the first C++ program: 3s, the shortcut, its own D, no exit; prints the table.
attempt! { first_cpp_literal, first_solution, Named("fixed_size"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let d = [[0, 0], [1, 1], [0, 1], [2, 0], [1, 0], [0, 2]];
        let mut s = [[0; 2]; 20];
        let mut choice = [0; 20];
        let mut k = 1;
        s[1] = [3, 3];
        loop {
            let fx = if k % 2 == 1 { -1 } else { 1 };
            let mut i = choice[k + 1] + 1;
            while i <= 5 {
                let (u, v) = (s[k][0] + fx * d[i][0], s[k][1] + fx * d[i][1]);
                if u > 3 || v > 3 || u < 0 || v < 0 || !(u == 3 || u == 0 || u == v) { i += 1; continue; }
                let mut repeat = false;
                let mut j = k as i32 - 1;
                while j >= 1 { if s[j as usize] == [u, v] { repeat = true; } j -= 2; }
                if repeat { i += 1; continue; }
                k += 1;
                s[k] = [u, v];
                choice[k] = i;
                log.accept(d[i], State::new([u, v], if fx == -1 { Bank::West } else { Bank::East }));
                break;
            }
            if i > 5 { choice[k + 1] = 0; k -= 1; log.undo(); }
            if s[k] == [0, 0] { break; }
        }
        log.found();
        for i in 1..=k { println!("{:2}:choice={} {:?}", i, choice[i], s[i]); }
    }
}

// Forgets choice.push(0) after accepting.
attempt! { first_no_push, first_solution, Named("no_push"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0];
        while log.here() != puzzle.goal() {
            let top = choice.len() - 1;
            if choice[top] < decisions.len() {
                let (here, d) = (log.here(), decisions[choice[top]]);
                choice[top] += 1;
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept { log.accept(d, next); } else { log.refuse(d, next, verdict); }
            } else if top > 0 { log.undo(); choice.pop(); } else { return; }
        }
        log.found();
    }
}

// choice.push(0) sits after the if, so a refusal pushes too. It behaves as a `continue` there would.
attempt! { first_push_always, first_solution, Named("stuck_on_refusal"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0];
        while log.here() != puzzle.goal() {
            let top = choice.len() - 1;
            if choice[top] < decisions.len() {
                let (here, d) = (log.here(), decisions[choice[top]]);
                choice[top] += 1;
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept { log.accept(d, next); } else { log.refuse(d, next, verdict); }
                choice.push(0);
            } else if top > 0 { log.undo(); choice.pop(); } else { return; }
        }
        log.found();
    }
}

// Judges `here` instead of `next`, so everything is a repeat; prints each verdict.
attempt! { first_judges_here, first_solution, Named("here_for_next"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0];
        while log.here() != puzzle.goal() {
            let top = choice.len() - 1;
            if choice[top] < decisions.len() {
                let (here, d) = (log.here(), decisions[choice[top]]);
                choice[top] += 1;
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), here);
                println!("{d} -> {verdict:?}");
                if verdict == Kind::Accept { log.accept(d, next); choice.push(0); } else { log.refuse(d, next, verdict); }
            } else if top > 0 { log.undo(); choice.pop(); } else { return; }
        }
        log.found();
    }
}

// Literal port of the second C++ program, which has no undo line (and 3s, and its own D).
attempt! { all_cpp_literal, all_solutions, Named("no_undo"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let mut path = [(0, 0, 0); 100];
        path[0] = (-1, 3, 3);
        go(log, &mut path, (-1, 3, 3), 0);
    }
    fn go(log: &mut Log, path: &mut [(i32, i32, i32); 100], st: (i32, i32, i32), step: usize) {
        let dxy = [[1, 0], [0, 1], [1, 1], [2, 0], [0, 2]];
        if st == (1, 0, 0) { println!("{:?}", &path[..=step]); log.found(); return; }
        for k in 0..5 {
            let n = (-st.0, st.1 + st.0 * dxy[k][0], st.2 + st.0 * dxy[k][1]);
            if n.1 < 0 || n.1 > 3 || n.2 < 0 || n.2 > 3 { continue; }
            if n.1 != 0 && n.1 != 3 && n.1 != n.2 { continue; }
            if path[..=step].contains(&n) { continue; }
            path[step + 1] = n;
            log.accept(dxy[k], State::new([n.1, n.2], if n.0 == 1 { Bank::West } else { Bank::East }));
            go(log, path, n, step + 1);
        }
    }
}

// `return` for `continue` at a refused try.
attempt! { all_return_for_continue, all_solutions, Named("return_for_continue"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() { log.found(); return; }
        for d in puzzle.decisions() {
            let next = next_state(here, d);
            let verdict = judge(puzzle, &log.path(), next);
            if verdict != Kind::Accept { log.refuse(d, next, verdict); return; }
            log.accept(d, next); all_solutions(puzzle, log); log.undo();
        }
    }
}

// Keeps the "return true" pattern, and so stops at one solution.
attempt! { all_stops_at_first, all_solutions, Named("stops_at_first"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) { dfs(puzzle, log); }
    fn dfs(puzzle: &Puzzle, log: &mut Log) -> bool {
        let here = log.here();
        if here == puzzle.goal() { log.found(); return true; }
        for d in puzzle.decisions() {
            let next = next_state(here, d);
            if judge(puzzle, &log.path(), next) == Kind::Accept {
                log.accept(d, next);
                if dfs(puzzle, log) { return true; }
                log.undo();
            }
        }
        false
    }
}

// The same cut-off at the size of the C++ array s[20]; loses only longer solutions.
attempt! { all_depth_cap_20, all_solutions, Named("depth_cap"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() { log.found(); return; }
        if log.path().len() >= 20 { return; }
        for d in puzzle.decisions() {
            let next = next_state(here, d);
            if judge(puzzle, &log.path(), next) == Kind::Accept { log.accept(d, next); all_solutions(puzzle, log); log.undo(); }
        }
    }
}

// No column test.
attempt! { queens_no_column, queens, Named("no_column_test"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n { return 1; }
        let mut count = 0;
        for column in 0..n {
            let mut ok = true;
            for r in 0..row { if placed[r].abs_diff(column) == row - r { ok = false; } }
            if ok { placed.push(column); count += queens(n, placed); placed.pop(); }
        }
        count
    }
}

// Drops the inner call's result, which the lesson warns of.
attempt! { queens_result_lost, queens, Named("result_lost"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n { return 1; }
        let mut count = 0;
        for column in 0..n {
            let mut ok = true;
            for r in 0..row { if placed[r] == column || placed[r].abs_diff(column) == row - r { ok = false; } }
            if ok { placed.push(column); queens(n, placed); placed.pop(); }
        }
        count
    }
}

// Returns the number of crossings instead of the seats.
attempt! { boat_returns_crossings, smallest_boat, Named("returns_wrong_thing"),
    fn smallest_boat(n: i32) -> i32 {
        for seats in 1..=2 * n {
            let found = Puzzle::humans_and_ghosts(n, n, seats).unwrap().shortest();
            if found.outcome() == Outcome::Solved { return found[0].crossings() as i32; }
        }
        0
    }
}

// Wants exactly two in a boat that is under way.
attempt! { node_exactly_two, is_node, Named("always_full"),
    fn is_node(places: [i32; 9]) -> bool {
        let [_, _, father, mother, police, _, _, _, boat] = places;
        let afloat = places[..8].iter().filter(|&&p| p == 2).count();
        let rower_at_boat: bool = father == boat || mother == boat || police == boat;
        let load_is_right: bool = (boat == 2 && afloat == 2) || (boat != 2 && afloat == 0);
        rower_at_boat && load_is_right && no_harm(places)
    }
}

// The first C++ program, generalised and given an exit.
attempt! { ok_first_cpp_general, first_solution, Right,
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let d = puzzle.decisions();
        let mut choice = vec![0; 2 * puzzle.safe_set().len() + 3];
        let mut k = 1;
        while log.here() != puzzle.goal() {
            let mut i = choice[k + 1] + 1;
            while i <= d.len() {
                let next = next_state(log.here(), d[i - 1]);
                if judge(puzzle, &log.path(), next) == Kind::Accept { k += 1; choice[k] = i; log.accept(d[i - 1], next); break; }
                i += 1;
            }
            if i > d.len() { if k == 1 { return; } choice[k + 1] = 0; k -= 1; log.undo(); }
        }
        log.found();
    }
}

// Marks states when they are queued, as Python DFS/BFS code does; still finds a solution whenever there is one.
attempt! { ok_first_mark_on_push, first_solution, Right,
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let mut seen = std::collections::HashSet::from([puzzle.start()]);
        let mut todo: Vec<(usize, Vector, State)> = Vec::new();
        while log.here() != puzzle.goal() {
            for d in puzzle.decisions() {
                if let Ok(next) = puzzle.transfer(log.here(), d) {
                    if seen.insert(next) { todo.push((log.path().len(), d, next)); }
                }
            }
            let Some((depth, d, next)) = todo.pop() else { return; };
            while log.path().len() > depth { log.undo(); }
            log.accept(d, next);
        }
        log.found();
    }
}

// Python-style: searches on its own, and replays each solution into the log from the start.
attempt! { ok_all_replay, all_solutions, Right,
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) { dfs(puzzle, log, &mut vec![puzzle.start()], &mut Vec::new()); }
    fn dfs(puzzle: &Puzzle, log: &mut Log, path: &mut Vec<State>, moves: &mut Vec<Vector>) {
        let here = path[path.len() - 1];
        if here == puzzle.goal() {
            for i in 0..moves.len() { log.accept(moves[i], path[i + 1]); }
            log.found();
            for _ in 0..moves.len() { log.undo(); }
            return;
        }
        for d in puzzle.decisions() {
            let next = next_state(here, d);
            if judge(puzzle, path, next) == Kind::Accept { path.push(next); moves.push(d); dfs(puzzle, log, path, moves); path.pop(); moves.pop(); }
        }
    }
}
