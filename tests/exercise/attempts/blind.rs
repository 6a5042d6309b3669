//! Forty more model-written attempts, made without sight of the checks. Ten of them are right.

// decisions: limits each kind to the seats, not their sum, so the boat is overloaded.
attempt! { decisions_each_kind_fits, decisions, Named("seats_not_shared"),
    fn decisions(seats: i32) -> Vec<[i32; 2]> {
        let mut d = Vec::new();
        for u in 0..=seats {
            for v in 0..=seats {
                let allowed: bool = u + v != 0 && u <= seats && v <= seats;
                if allowed { d.push([u, v]); }
            }
        }
        d
    }
}

// is_safe: the west bank's "no humans here" was copied from the east (r == 0, not r == humans).
attempt! { is_safe_copied_exemption, is_safe, Named("west_miscounted"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let east_is_safe: bool = r == 0 || r >= g;
        let west_is_safe: bool = r == 0 || humans - r >= ghosts - g;
        east_is_safe && west_is_safe
    }
}

// is_safe: uses > for >=, so a tie between humans and ghosts counts as unsafe.
attempt! { is_safe_tie_is_unsafe, is_safe, Named("ties_unsafe"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let east_is_safe: bool = r > g || r == 0;
        let west_is_safe: bool = (humans - r) > (ghosts - g) || (humans - r) == 0;
        east_is_safe && west_is_safe
    }
}

// transfer: no brackets round -1, so it is -(1^k) and every crossing subtracts.
attempt! { transfer_no_brackets, transfer, Named("return_subtracts"),
    fn transfer(s: Vector, d: Vector, k: u32) -> Vector {
        s + -1_i32.pow(k) * d
    }
}

// is_repeat: compares the humans and the boat, but forgets the ghosts.
attempt! { is_repeat_forgets_ghosts, is_repeat, Named("ignores_numbers"),
    fn is_repeat(path: &[State], next: State) -> bool {
        for earlier in path {
            let same: bool = earlier.east[0] == next.east[0] && earlier.boat == next.boat;
            if same { return true; }
        }
        false
    }
}

// next_choice: resumes AT the bookmark, not after it (patched for 0 after a panic).
attempt! { next_choice_resumes_at_bookmark, next_choice, Named("retries_last"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let first: usize = if last == 0 { 1 } else { last };
        for i in first..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                if !path.contains(&next) { return i; }
            }
        }
        0
    }
}

// next_choice: gives up with 0 at the first repeat instead of trying the later decisions.
attempt! { next_choice_repeat_gives_up, next_choice, Named("returns_in_loop"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let first: usize = last + 1;
        for i in first..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                if path.contains(&next) { return 0; } else { return i; }
            }
        }
        0
    }
}

// next_state: takes the sign of the bank that the boat arrives at, so the sign is reversed.
attempt! { next_state_sign_of_new_bank, next_state, Named("flipped_sign"),
    fn next_state(state: State, d: Vector) -> State {
        let boat: Bank = state.boat.opposite();
        let east: Vector = state.east + boat.sign() * d;
        State::new(east, boat)
    }
}

// judge: the west bank's ghosts are counted as humans - g; wrong only for unequal groups.
attempt! { judge_west_ghosts_from_humans, judge, Named("crossed_indices"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
        let (r, g) = (next.east[0], next.east[1]);
        let r2 = humans - r;
        let g2 = humans - g;
        if r < 0 || r > humans || g < 0 || g > ghosts { return Kind::OutOfBounds; }
        if (r > 0 && g > r) || (r2 > 0 && g2 > r2) { return Kind::Unsafe; }
        if path.contains(&next) { return Kind::Repeat; }
        Kind::Accept
    }
}

// judge: two slips. No upper bounds, and the banks are joined by && (unsafe only if both are).
attempt! { judge_no_upper_bound_and_both_banks, judge, Named("or_for_and"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
        let (r, g) = (next.east[0], next.east[1]);
        if r < 0 || g < 0 { return Kind::OutOfBounds; }
        let east_bad = r > 0 && g > r;
        let west_bad = humans - r > 0 && ghosts - g > humans - r;
        if east_bad && west_bad { return Kind::Unsafe; }
        if path.contains(&next) { return Kind::Repeat; }
        Kind::Accept
    }
}

// judge: a C++ port, with fixed 3s and the shortcut R = 0, R = 3 or R = G. Right for 3 and 3 only.
attempt! { judge_textbook_port, judge, Named("fixed_size"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (r, g) = (next.east[0], next.east[1]);
        if r > 3 || g > 3 || r < 0 || g < 0 { return Kind::OutOfBounds; }
        if r != 0 && r != 3 && r != g { return Kind::Unsafe; }
        for j in 0..path.len() {
            if path[j].east[0] == r && path[j].east[1] == g && path[j].boat == next.boat { return Kind::Repeat; }
        }
        return Kind::Accept;
    }
}

// no_harm: missing brackets round the ||, so the other parent does not guard the second child.
attempt! { no_harm_missing_brackets, no_harm, Named("missing_brackets"),
    fn no_harm(places: [i32; 9]) -> bool {
        let [daughter1, daughter2, father, mother, police, thief, son1, son2, _boat] = places;
        let family = [daughter1, daughter2, father, mother, son1, son2];
        let thief_harms = thief != police && family.contains(&thief);
        let father_harms: bool = father != mother && father == daughter1 || father == daughter2;
        let mother_harms: bool = mother != father && mother == son1 || mother == son2;
        !thief_harms && !father_harms && !mother_harms
    }
}

// no_harm: the mother's line was copied from the father's, and one daughter2 was not changed to son2.
attempt! { no_harm_half_edited_copy, no_harm, Named("wrong_children"),
    fn no_harm(places: [i32; 9]) -> bool {
        let [daughter1, daughter2, father, mother, police, thief, son1, son2, _boat] = places;
        let family = [daughter1, daughter2, father, mother, son1, son2];
        let thief_harms = thief != police && family.contains(&thief);
        let father_harms: bool = father != mother && (father == daughter1 || father == daughter2);
        let mother_harms: bool = mother != father && (mother == son1 || mother == daughter2);
        !thief_harms && !father_harms && !mother_harms
    }
}

// is_node: takes "moored" to mean boat == 1, so every node with the boat west is refused.
attempt! { is_node_moored_east_only, is_node, Named("case_missing"),
    fn is_node(places: [i32; 9]) -> bool {
        let [_, _, father, mother, police, _, _, _, boat] = places;
        let mut afloat = 0;
        for &place in &places[..8] {
            if place == 2 { afloat += 1; }
        }
        let rower_at_boat: bool = father == boat || mother == boat || police == boat;
        let load_is_right: bool = (boat == 2 && afloat <= 2) || (boat == 1 && afloat == 0);
        rower_at_boat && load_is_right && no_harm(places)
    }
}

// smallest_boat: returns the number of crossings (copied from the table's cell), not the seats.
attempt! { smallest_boat_returns_crossings, smallest_boat, Named("returns_wrong_thing"),
    fn smallest_boat(n: i32) -> i32 {
        for seats in 1..=2 * n {
            let puzzle = Puzzle::humans_and_ghosts(n, n, seats).unwrap();
            let found = puzzle.shortest();
            if found.outcome() == Outcome::Solved { return found[0].crossings() as i32; }
        }
        0
    }
}

// jump: the beats are out of order. It undoes before going deeper, so it never leaves the start.
attempt! { jump_undo_before_deeper, jump, Named("undo_before_deeper"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            return;
        }
        for d in puzzle.decisions() {
            if let Ok(next) = puzzle.transfer(here, d) {
                if log.path().contains(&next) { continue; }
                log.accept(d, next);
                log.undo();
                jump(puzzle, log);
            }
        }
    }
}

// jump: calls log.found() where log.undo() belongs, so it never undoes and reports non-solutions.
attempt! { jump_found_for_undo, jump, Named("found_away_from_goal"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            return;
        }
        for d in puzzle.decisions() {
            if let Ok(next) = puzzle.transfer(here, d) {
                if log.path().contains(&next) { continue; }
                log.accept(d, next);
                jump(puzzle, log);
                log.found();
            }
        }
    }
}

// jump: returns after the undo ("go back"), so each level follows only its first accepted decision.
attempt! { jump_returns_after_undo, jump, Named("gives_up_at_dead_end"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            return;
        }
        for d in puzzle.decisions() {
            if let Ok(next) = puzzle.transfer(here, d) {
                if log.path().contains(&next) { continue; }
                log.accept(d, next);
                jump(puzzle, log);
                log.undo();
                return;
            }
        }
    }
}

// first_solution: backtracks the log but forgets choice.pop(), so it undoes again and again.
attempt! { first_solution_no_pop, first_solution, Named("no_pop"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0];
        while log.here() != puzzle.goal() {
            let top = choice.len() - 1;
            if choice[top] < decisions.len() {
                let (here, d) = (log.here(), decisions[choice[top]]);
                choice[top] += 1;
                let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept {
                    log.accept(d, next);
                    choice.push(0);
                } else { log.refuse(d, next, verdict); }
            } else if top > 0 { log.undo(); } else { return; }
        }
        log.found();
    }
}

// first_solution: pushes the number of the decision just taken, not 0, so a new level skips the top of D.
attempt! { first_solution_pushes_bookmark, first_solution, Named("push_not_zero"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0];
        while log.here() != puzzle.goal() {
            let top = choice.len() - 1;
            if choice[top] < decisions.len() {
                let (here, d) = (log.here(), decisions[choice[top]]);
                choice[top] += 1;
                let east = here.east + here.boat.sign() * d;
                let next = State::new(east, here.boat.opposite());
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept {
                    log.accept(d, next);
                    choice.push(choice[top]);
                } else { log.refuse(d, next, verdict); }
            } else if top > 0 {
                log.undo();
                choice.pop();
            } else { return; }
        }
        log.found();
    }
}

// first_solution: advances the bookmark a second time on a refusal, skipping the decision after it.
attempt! { first_solution_double_advance, first_solution, Named("advances_twice"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0];
        while log.here() != puzzle.goal() {
            let top = choice.len() - 1;
            if choice[top] < decisions.len() {
                let (here, d) = (log.here(), decisions[choice[top]]);
                choice[top] += 1;
                let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept {
                    log.accept(d, next);
                    choice.push(0);
                } else {
                    log.refuse(d, next, verdict);
                    choice[top] += 1; // on to the next one
                }
            } else if top > 0 {
                choice.pop();
                log.undo();
            } else { return; }
        }
        log.found();
    }
}

// first_solution: uses top for k in (-1)^k, but k is top + 1, so the sign is reversed.
attempt! { first_solution_top_for_k, first_solution, Named("flipped_sign"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0];
        while log.here() != puzzle.goal() {
            let top = choice.len() - 1;
            if choice[top] < decisions.len() {
                let (here, d) = (log.here(), decisions[choice[top]]);
                choice[top] += 1;
                let k = top as u32;
                let next = State::new(here.east + (-1_i32).pow(k) * d, here.boat.opposite());
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept {
                    log.accept(d, next);
                    choice.push(0);
                } else { log.refuse(d, next, verdict); }
            } else if top > 0 {
                log.undo();
                choice.pop();
            } else { return; }
        }
        log.found();
    }
}

// first_solution: a port of the first C++ program: fixed 3s, fixed D, fixed arrays, the shortcut,
// and no exit when there is no solution. Right for 3, 3 and 2 seats only.
attempt! { first_solution_textbook_port, first_solution, Named("fixed_size"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let d: [[i32; 2]; 6] = [[0, 0], [1, 1], [0, 1], [2, 0], [1, 0], [0, 2]];
        let mut s = [[0_i32; 2]; 20];
        let mut choice = [0_usize; 20];
        let mut k: usize = 1;
        s[1] = [3, 3];
        while !(s[k][0] == 0 && s[k][1] == 0) {
            let fx = if k % 2 == 1 { -1 } else { 1 };
            let mut i = choice[k + 1] + 1;
            while i <= 5 {
                let u = s[k][0] + fx * d[i][0];
                let v = s[k][1] + fx * d[i][1];
                let mut ok = true;
                if u > 3 || v > 3 || u < 0 || v < 0 { ok = false; }
                if !(u == 3 || u == 0 || u == v) { ok = false; }
                let mut j = k as i32 - 1;
                while j >= 1 {
                    if s[j as usize][0] == u && s[j as usize][1] == v { ok = false; }
                    j -= 2;
                }
                if ok {
                    k += 1;
                    s[k] = [u, v];
                    choice[k] = i;
                    let boat = if k % 2 == 1 { Bank::East } else { Bank::West };
                    log.accept(d[i], State::new([u, v], boat));
                    break;
                }
                i += 1;
            }
            if i > 5 {
                choice[k + 1] = 0;
                k -= 1;
                log.undo();
            }
        }
        log.found();
    }
}

// all_solutions: undoes at the goal as well as after the call, so the last crossing is undone twice.
attempt! { all_solutions_extra_undo_at_goal, all_solutions, Named("extra_undo"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            log.undo();
            return;
        }
        for d in puzzle.decisions() {
            let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
            let verdict = judge(puzzle, &log.path(), next);
            if verdict == Kind::Accept {
                log.accept(d, next);
                all_solutions(puzzle, log);
                log.undo();
            } else { log.refuse(d, next, verdict); }
        }
    }
}

// all_solutions: the undo is outside the if, so refused tries are undone too.
attempt! { all_solutions_undo_outside_if, all_solutions, Named("extra_undo"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            return;
        }
        for d in puzzle.decisions() {
            let east = here.east + here.boat.sign() * d;
            let next = State::new(east, here.boat.opposite());
            let verdict = judge(puzzle, &log.path(), next);
            if verdict == Kind::Accept {
                log.accept(d, next);
                all_solutions(puzzle, log);
            } else { log.refuse(d, next, verdict); }
            log.undo();
        }
    }
}

// all_solutions: two slips. The boat never changes bank, and the goal returns without log.found().
attempt! { all_solutions_boat_stays_and_no_found, all_solutions, Named("boat_stays"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() { return; }
        for d in puzzle.decisions() {
            let next = State::new(here.east + here.boat.sign() * d, here.boat);
            if judge(puzzle, &log.path(), next) == Kind::Accept {
                log.accept(d, next);
                all_solutions(puzzle, log);
                log.undo();
            }
        }
    }
}

// all_solutions: a port of the second C++ program: fixed 3s, fixed D, a fixed path array and the
// shortcut. Right for 3, 3 and 2 seats only.
attempt! { all_solutions_textbook_port, all_solutions, Named("fixed_size"),
    const D: [[i32; 2]; 5] = [[1, 0], [0, 1], [1, 1], [2, 0], [0, 2]];
    fn is_valid(s: [i32; 3], path: &[[i32; 3]; 30], step: usize) -> bool {
        if s[0] < 0 || s[0] > 3 || s[1] < 0 || s[1] > 3 { return false; }
        if s[0] != 0 && s[0] != 3 && s[0] != s[1] { return false; }
        for i in 0..=step {
            if path[i] == s { return false; }
        }
        true
    }
    fn go(path: &mut [[i32; 3]; 30], step: usize, log: &mut Log) {
        let s = path[step];
        if s[0] == 0 && s[1] == 0 {
            log.found();
            return;
        }
        for k in 0..5 {
            let t = [s[0] + s[2] * D[k][0], s[1] + s[2] * D[k][1], -s[2]];
            if is_valid(t, path, step) {
                path[step + 1] = t;
                let boat = if t[2] == -1 { Bank::East } else { Bank::West };
                log.accept(D[k], State::new([t[0], t[1]], boat));
                go(path, step + 1, log);
                log.undo();
            }
        }
    }
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let mut path = [[0; 3]; 30];
        path[0] = [3, 3, -1];
        go(&mut path, 0, log);
    }
}

// queens: the flag is overwritten for each earlier row, so only the row just above is tested.
attempt! { queens_flag_overwritten, queens, Named("not_every_queen"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n { return 1; }
        let mut count = 0;
        for column in 0..n {
            let mut safe = true;
            for r in 0..row {
                safe = placed[r] != column && placed[r].abs_diff(column) != row - r;
            }
            if safe {
                placed.push(column);
                count += queens(n, placed);
                placed.pop();
            }
        }
        count
    }
}

// queens: the flag is set once outside the column loop, so one clash rules out all later columns.
attempt! { queens_flag_not_reset, queens, Named("stops_at_attacked_square"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n { return 1; }
        let mut count = 0;
        let mut ok = true;
        for column in 0..n {
            for r in 0..row {
                if placed[r] == column || column.abs_diff(placed[r]) == row - r { ok = false; }
            }
            if ok {
                placed.push(column);
                count += queens(n, placed);
                placed.pop();
            }
        }
        count
    }
}

// queens: count = for count +=, so only the last safe column's ways are kept.
attempt! { queens_count_assigned, queens, Named("result_lost"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n { return 1; }
        let mut count = 0;
        for column in 0..n {
            let mut clash = false;
            for r in 0..row {
                if placed[r] == column || placed[r].abs_diff(column) == row.abs_diff(r) { clash = true; }
            }
            if !clash {
                placed.push(column);
                count = queens(n, placed);
                placed.pop();
            }
        }
        count
    }
}

// decisions: right. Lists the same set in another order, fullest boat first, with no condition.
attempt! { ok_decisions_by_load, decisions, Right,
    fn decisions(seats: i32) -> Vec<[i32; 2]> {
        let mut d = Vec::new();
        let mut load = seats;
        while load >= 1 {
            for u in 0..=load { d.push([u, load - u]); }
            load -= 1;
        }
        d
    }
}

// is_safe: right. Humans all together need only outmatch the ghosts beside them; split, the east's
// lead r - g must lie between 0 and humans - ghosts.
attempt! { ok_is_safe_by_cases, is_safe, Right,
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        if humans == 0 { return true; }
        if r == humans { return humans >= g; }
        if r == 0 { return humans >= ghosts - g; }
        r - g >= 0 && r - g <= humans - ghosts
    }
}

// transfer: right. Flips a sign k times instead of using pow.
attempt! { ok_transfer_flips_sign, transfer, Right,
    fn transfer(s: Vector, d: Vector, k: u32) -> Vector {
        let mut sign: i32 = 1;
        for _ in 0..k { sign = -sign; }
        s + sign * d
    }
}

// next_choice: right. Starts from 1 every time, but passes over all up to the bookmark.
attempt! { ok_next_choice_filters_late, next_choice, Right,
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let first: usize = 1;
        for i in first..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                if i > last && path.contains(&next) == false { return i; }
            }
        }
        0
    }
}

// jump: right. Notes a goal in the loop and undoes it there, without going deeper.
attempt! { ok_jump_goal_in_loop, jump, Right,
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            return;
        }
        for d in puzzle.decisions() {
            if let Ok(next) = puzzle.transfer(here, d) {
                if log.path().contains(&next) { continue; }
                log.accept(d, next);
                if next == puzzle.goal() { log.found(); } else { jump(puzzle, log); }
                log.undo();
            }
        }
    }
}

// first_solution: right. Keeps its dead ends and never enters one again, which is sound for one
// solution (lesson 6's visited marks). It logs no refusals.
attempt! { ok_first_solution_remembers_dead_ends, first_solution, Right,
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0];
        let mut dead: Vec<State> = Vec::new();
        while log.here() != puzzle.goal() {
            let top = choice.len() - 1;
            if choice[top] < decisions.len() {
                let (here, d) = (log.here(), decisions[choice[top]]);
                choice[top] += 1;
                let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
                if judge(puzzle, &log.path(), next) == Kind::Accept && !dead.contains(&next) {
                    log.accept(d, next);
                    choice.push(0);
                }
            } else if top > 0 {
                dead.push(log.here());
                log.undo();
                choice.pop();
            } else { return; }
        }
        log.found();
    }
}

// all_solutions: right. Judges all of D first, logging the refusals, then follows the good ones last first.
attempt! { ok_all_solutions_two_passes, all_solutions, Right,
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            return;
        }
        let mut good = Vec::new();
        for d in puzzle.decisions() {
            let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
            let verdict = judge(puzzle, &log.path(), next);
            if verdict == Kind::Accept { good.push((d, next)); } else { log.refuse(d, next, verdict); }
        }
        while let Some((d, next)) = good.pop() {
            log.accept(d, next);
            all_solutions(puzzle, log);
            log.undo();
        }
    }
}

// all_solutions: right. No return at the goal, but every way on from it is useless: the goal is then
// on the path, so it cannot be found twice, and each crossing is undone. Wasteful, with the same solutions.
attempt! { ok_all_solutions_searches_past_goal, all_solutions, Named("goes_on_after_goal"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() { log.found(); }
        for d in puzzle.decisions() {
            let east = if here.boat == Bank::East { here.east - d } else { here.east + d };
            let next = State::new(east, here.boat.opposite());
            if judge(puzzle, &log.path(), next) == Kind::Accept {
                log.accept(d, next);
                all_solutions(puzzle, log);
                log.undo();
            }
        }
    }
}

// queens: right. Recurses on a copy, so there is nothing to pop; tests the diagonals by sums.
attempt! { ok_queens_copies_board, queens, Right,
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n { return 1; }
        let mut count = 0;
        for column in 0..n {
            let mut attackers = 0;
            for r in 0..row {
                if placed[r] + r == column + row || placed[r] + row == column + r { attackers += 1; }
            }
            if attackers == 0 && !placed.contains(&column) {
                let mut copy = placed.clone();
                copy.push(column);
                count = count + queens(n, &mut copy);
            }
        }
        count
    }
}

// smallest_boat: right. Counts down and keeps the last boat that works, instead of returning the first.
attempt! { ok_smallest_boat_counts_down, smallest_boat, Right,
    fn smallest_boat(n: i32) -> i32 {
        let mut best = 0;
        for seats in (1..=2 * n).rev() {
            let puzzle = Puzzle::humans_and_ghosts(n, n, seats).unwrap();
            if puzzle.shortest().outcome() == Outcome::Solved { best = seats; }
        }
        best
    }
}
