//! Fifty model-written attempts in the shape of homework, made without sight of the checks.
//! `docs/exercises.md` has their tally.

// Tests each of u and v against the seats separately and never their sum, so overloaded boats such
// as (2,1) and (2,2) are listed.
attempt! { dec_either_count_in_range, decisions, Named("seats_not_shared"),
    fn decisions(seats: i32) -> Vec<[i32; 2]> {
        let mut d = Vec::new();
        for u in 0..=seats {
            for v in 0..=seats {
                let allowed: bool = (u >= 1 && u <= seats) || (v >= 1 && v <= seats);
                if allowed {
                    d.push([u, v]);
                }
            }
        }
        d
    }
}

// Two faults: not empty is written as both counts being non-zero, and the capacity is the number 2
// instead of seats.
attempt! { dec_both_nonzero_and_two, decisions, Named("group_required"),
    fn decisions(seats: i32) -> Vec<[i32; 2]> {
        let mut d = Vec::new();
        for u in 0..=seats {
            for v in 0..=seats {
                let allowed: bool = u!=0 && v!=0 && u+v<=2;
                if allowed {
                    d.push([u, v]);
                }
            }
        }
        d
    }
}

// Reads one or two aboard as a lone rower or a full boat, so with three or more seats the part-
// filled loads are missing.
attempt! { dec_one_or_full, decisions, Named("fixed_size"),
    fn decisions(seats: i32) -> Vec<[i32; 2]> {
        let mut d = Vec::new();
        for u in 0..=seats {
            for v in 0..=seats {
                let free = seats - u - v; // empty seats
                let allowed: bool = free == 0 || free == seats - 1;
                if allowed {
                    d.push([u, v]);
                }
            }
        }
        d
    }
}

// The west bank's no-humans exception was copied from the east line as r == 0, when it should be r
// == humans.
attempt! { safe_west_empty_is_r_zero, is_safe, Named("west_miscounted"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let east_is_safe: bool = r == 0 || r >= g;
        let west_is_safe: bool = r == 0 || humans - r >= ghosts - g;
        east_is_safe && west_is_safe
    }
}

// Two faults: a tie counts as unsafe because both comparisons are strict, and the west bank is
// worked out from 3 instead of humans and ghosts.
attempt! { safe_strict_and_three, is_safe, Named("ties_unsafe"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let east_is_safe: bool = (r > g) || (r == 0);
        let west_is_safe: bool = (3 - r > 3 - g) || (3 - r == 0);
        east_is_safe && west_is_safe
    }
}

// Rearranged the west bank's inequality on paper and got the spare humans' sign wrong, which shows
// only with unequal groups.
attempt! { safe_moved_term_wrong_sign, is_safe, Named("test_misjudges"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        // east: r-g >= 0    west: H-r >= G-g  =>  r-g <= G-H
        let lead = r - g;
        let east_is_safe: bool = lead >= 0 || r == 0;
        let west_is_safe: bool = lead <= ghosts - humans || r == humans;
        east_is_safe && west_is_safe
    }
}

// Two faults: takes humans and ghosts to be the numbers on the west bank, and the exception is for
// a bank with no ghosts instead of no humans.
attempt! { safe_totals_as_west_no_ghosts, is_safe, Named("nobody_to_eat"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let east_is_safe: bool = if g == 0 { true } else { g <= r };
        let west_is_safe: bool = if ghosts == 0 { true } else { ghosts <= humans };
        east_is_safe && west_is_safe
    }
}

// The brackets round -1 are missing, so the power is taken of 1 and then negated, and every
// crossing subtracts.
attempt! { transfer_minus_outside_pow, transfer, Named("return_subtracts"),
    fn transfer(s: Vector, d: Vector, k: u32) -> Vector {
        s + -1_i32.pow(k) * d
    }
}

// Two faults: the direction fx is negative on even crossings instead of odd ones, and the ghost
// count is changed by d[0] instead of d[1].
attempt! { transfer_fx_flipped_first_twice, transfer, Named("flipped_sign"),
    fn transfer(s: Vector, d: Vector, k: u32) -> Vector {
        let mut fx = 1;
        if k % 2 == 0 {
            fx = -1;
        }
        let u = s[0] + fx * d[0];
        let v = s[1] + fx * d[0];
        return Vector::from([u, v]);
    }
}

// Compares R and G one by one but leaves out the boat's bank.
attempt! { repeat_two_numbers_only, is_repeat, Named("ignores_boat"),
    fn is_repeat(path: &[State], next: State) -> bool {
        for &earlier in path {
            let same: bool = next.east[0] == earlier.east[0] && next.east[1] == earlier.east[1];
            if same {
                return true;
            }
        }
        false
    }
}

// Ported the course's j -= 2 loop with its bound j >= 1, but this path starts at index 0, so a
// return to the start state is never noticed.
attempt! { repeat_cpp_stride_stops_at_one, is_repeat, Named("misses_repeats"),
    fn is_repeat(path: &[State], next: State) -> bool {
        let k = path.len() as i32;
        let mut repeat = false;
        let mut j = k - 2;
        while j >= 1 {
            if path[j as usize] == next {
                repeat = true;
            }
            j -= 2;
        }
        repeat
    }
}

// Two faults: the vector and boat comparisons are joined with or, and an added else returns false
// after looking at only the first state.
attempt! { repeat_or_and_else_return, is_repeat, Named("ignores_numbers"),
    fn is_repeat(path: &[State], next: State) -> bool {
        for &earlier in path {
            let same: bool = earlier.east == next.east || earlier.boat == next.boat;
            if same {
                return true;
            } else {
                return false;
            }
        }
        false
    }
}

// On meeting a repeat it returns 0 at once instead of going on to the later decisions.
attempt! { choice_repeat_returns_zero, next_choice, Named("returns_in_loop"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let first: usize = last + 1;
        for i in first..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                if path.contains(&next) {
                    return 0;
                } else {
                    return i;
                }
            }
        }
        0
    }
}

// Two faults: it always starts at decision 1 and ignores the bookmark, and the repeat test lacks
// its not, so only repeats are chosen.
attempt! { choice_from_one_missing_not, next_choice, Named("inverted"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let first: usize = 1;
        for i in first..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                if path.contains(&next) { return i; }
            }
        }
        0
    }
}

// When the bookmark is the last decision it is reset and the search starts again from decision 1,
// instead of reporting that none is left.
attempt! { choice_bookmark_wraps_round, next_choice, Named("tries_twice"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        // % so that it cannot go past the end of d
        let first: usize = last % d.len() + 1;
        for i in first..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                if path.contains(&next) == false {
                    return i;
                }
            }
        }
        0
    }
}

// Two faults: it starts at the bookmark itself rather than after it (patched to 1 when it is 0),
// and returns the index i - 1 rather than the decision's number.
attempt! { choice_retries_last_gives_index, next_choice, Named("off_by_one"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let first: usize = if last == 0 { 1 } else { last };
        for i in first..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                if path.contains(&next) {
                    continue;
                }
                return i - 1;
            }
        }
        0
    }
}

// Subtracts sign times d, although the sign is already -1 on the east bank, so everyone moves the
// wrong way.
attempt! { state_minus_sign_times_d, next_state, Named("flipped_sign"),
    fn next_state(state: State, d: Vector) -> State {
        let east: Vector = state.east - state.boat.sign() * d;
        let boat: Bank = state.boat.opposite();
        State::new(east, boat)
    }
}

// Chooses the boat's bank by whether the number of humans on the east bank went down, so a boat of
// ghosts alone heading west is left on the east bank.
attempt! { state_bank_from_new_count, next_state, Named("boat_stays"),
    fn next_state(state: State, d: Vector) -> State {
        let east: Vector = state.east + state.boat.sign() * d;
        // fewer people here now => they went west
        let boat: Bank = if east[0] < state.east[0] { Bank::West } else { Bank::East };
        State::new(east, boat)
    }
}

// The undo is placed after the for loop instead of after each recursive call, so the goal is never
// taken off the path and the path falls out of step.
attempt! { jump_undo_after_loop, jump, Named("undo_outside_loop"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            return;
        }
        for d in puzzle.decisions() {
            if let Ok(next) = puzzle.transfer(here, d) {
                if log.path().contains(&next) {
                    continue;
                }
                log.accept(d, next);
                jump(puzzle, log);
            }
        }
        log.undo();
    }
}

// Half finished: it accepts and undoes, but the recursive call was commented out after a compiler
// error and never put back.
attempt! { jump_accept_and_undo_only, jump, Named("never_deeper"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            return;
        }
        for d in puzzle.decisions() {
            if let Ok(next) = puzzle.transfer(here, d) {
                if log.path().contains(&next) {
                    continue;
                }
                log.accept(d, next);
                // jump(next, step + 1);   error?? ask TA
                log.undo();
            }
        }
    }
}

// Two faults: log.found() is called after every recursive call as if it were one of the beats, and
// a break after the undo stops the other decisions being tried.
attempt! { jump_found_as_third_beat, jump, Named("found_away_from_goal"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            return;
        }
        for d in puzzle.decisions() {
            if let Ok(next) = puzzle.transfer(here, d) {
                if log.path().contains(&next) {
                    continue;
                }
                log.accept(d, next);
                jump(puzzle, log);
                log.found();
                log.undo();
                break;
            }
        }
    }
}

// Undoes only when the path does not end at the goal, thinking that a solution must not be taken
// back.
attempt! { jump_keeps_goal_on_path, jump, Named("no_undo_after_solution"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            return;
        }
        for d in puzzle.decisions() {
            if let Ok(next) = puzzle.transfer(here, d) {
                if log.path().contains(&next) {
                    continue;
                }
                log.accept(d, next);
                jump(puzzle, log);
                if log.here() != puzzle.goal() {
                    log.undo(); // dead end
                }
            }
        }
    }
}

// Takes a crossing back by accepting the same decision back to here, so the path grows instead of
// shrinking.
attempt! { jump_undo_by_rowing_back, jump, Named("no_undo"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            return;
        }
        for d in puzzle.decisions() {
            if let Ok(next) = puzzle.transfer(here, d) {
                if log.path().contains(&next) {
                    continue;
                }
                log.accept(d, next); // 过河
                jump(puzzle, log); // 递归
                log.accept(d, here); // 回来
            }
        }
    }
}

// Two faults: the bounds test forgets negative numbers, and safety uses the course text's shortcut,
// which fails for unequal groups.
attempt! { judge_no_lower_bound_shortcut, judge, Named("bound_missing"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
        let (r, g) = (next.east[0], next.east[1]);
        if r > humans || g > ghosts { return Kind::OutOfBounds; }
        if r != 0 && r != humans && r != g { return Kind::Unsafe; }
        if path.contains(&next) { return Kind::Repeat; }
        Kind::Accept
    }
}

// Half finished: bounds and the east bank are tested, but the west bank and the repeat test are
// only comments.
attempt! { judge_west_bank_to_do, judge, Named("misses_repeats"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
        let (r, g) = (next.east[0], next.east[1]);
        // 1
        if r < 0 || g < 0 || r > humans || g > ghosts {
            return Kind::OutOfBounds;
        }
        // 2
        if r > 0 && g > r {
            return Kind::Unsafe;
        }
        // other side: next.west doesnt exist?
        // 3
        Kind::Accept
    }
}

// Checks safety only on the bank where the boat has just landed, so humans left behind with more
// ghosts go unnoticed.
attempt! { judge_only_landing_bank, judge, Named("accepts_illegal"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
        let (r, g) = (next.east[0], next.east[1]);
        if !(0..=humans).contains(&r) || !(0..=ghosts).contains(&g) {
            return Kind::OutOfBounds;
        }
        let (people, spooks) = if next.boat == Bank::East { (r, g) } else { (humans - r, ghosts - g) };
        if people > 0 && spooks > people {
            return Kind::Unsafe;
        }
        if path.contains(&next) {
            return Kind::Repeat;
        }
        Kind::Accept
    }
}

// Two faults: each test overwrites a result variable so the last verdict wins instead of the first,
// and the west bank's ghosts are worked out from humans.
attempt! { judge_overwrites_and_mixed_total, judge, Named("tests_out_of_order"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
        let (r, g) = (next.east[0], next.east[1]);
        let r2 = humans - r;
        let g2 = humans - g;
        let mut ans = Kind::Accept;
        if r < 0 || r > humans || g < 0 || g > ghosts
        {
            ans = Kind::OutOfBounds;
        }
        if (r > 0 && r < g) || (r2 > 0 && r2 < g2)
        {
            ans = Kind::Unsafe;
        }
        if path.contains(&next)
        {
            ans = Kind::Repeat;
        }
        return ans;
    }
}

// Writes the accepted decision's number in choice[k] instead of choice[k + 1], so after a backtrack
// it resumes from the wrong place.
attempt! { first_bookmark_at_k, first_solution, Named("bookmark_lost"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0, 0, 0];
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept {
                    log.accept(d, next);
                    choice[k] = i;
                    choice.push(0);
                    break;
                } else {
                    log.refuse(d, next, verdict);
                }
                i += 1;
            }
            if i > decisions.len() {
                if k == 1 {
                    return;
                }
                log.undo();
                choice.pop();
            }
        }
        log.found();
    }
}

// Backtracks by setting choice[k + 1] to 0 as the C++ does, without popping, so k never goes down
// while the log does.
attempt! { first_clears_instead_of_pop, first_solution, Named("no_pop"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0, 0, 0];
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept {
                    choice[k + 1] = i; //记录决策
                    choice.push(0);
                    log.accept(d, next);
                    break;
                } else {
                    log.refuse(d, next, verdict);
                }
                i += 1;
            }
            if i > decisions.len() {
                if k == 1 {
                    return;
                }
                choice[k + 1] = 0; //回退
                log.undo();
            }
        }
        log.found();
    }
}

// Two faults: it pushes i as the new state's bookmark instead of 0, and there is no break after
// accepting.
attempt! { first_push_i_and_no_break, first_solution, Named("no_break"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0, 0, 0];
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let east = here.east + here.boat.sign() * d;
                let boat = here.boat.opposite();
                let next = State::new(east, boat);
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept {
                    log.accept(d, next);
                    choice[k + 1] = i;
                    choice.push(i);
                } else {
                    log.refuse(d, next, verdict);
                }
                i += 1;
            }
            if i > decisions.len() {
                if k == 1 {
                    return;
                }
                choice.pop();
                log.undo();
            }
        }
        log.found();
    }
}

// Raises -1 to the power i, the decision's number, instead of k, so the direction depends on which
// decision is being tried.
attempt! { first_sign_from_i, first_solution, Named("flipped_sign"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0, 0, 0];
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let delta = (-1_i32).pow(i as u32) * d;
                let s_new = State::new(here.east + delta, here.boat.opposite());
                let v = judge(puzzle, &log.path(), s_new);
                if v == Kind::Accept { log.accept(d, s_new); choice[k+1] = i; choice.push(0); break; }
                else { log.refuse(d, s_new, v); }
                i += 1;
            }
            if i > decisions.len() {
                if k == 1 {
                    return;
                }
                log.undo(); choice.pop();
            }
        }
        log.found();
    }
}

// Two faults: the else branch adds 1 to i as well as the given line, skipping a decision after each
// refusal, and after a backtrack the bookmark is raised by one, skipping another.
attempt! { first_double_step_double_bump, first_solution, Named("advances_twice"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0, 0, 0];
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept {
                    log.accept(d, next);
                    choice[k + 1] = i;
                    choice.push(0);
                    break;
                } else {
                    log.refuse(d, next, verdict);
                    i += 1; // try the next one
                }
                i += 1;
            }
            if i > decisions.len() {
                if k == 1 {
                    return;
                }
                log.undo();
                choice.pop();
                choice[k] += 1; // don't take the same road again
            }
        }
        log.found();
    }
}

// Half finished: the try gap is done, but the backtrack gap holds only a print and a return, so it
// gives up at the first dead end.
attempt! { first_backtrack_gap_left, first_solution, Named("gives_up_at_dead_end"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0, 0, 0];
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept {
                    log.accept(d, next);
                    choice[k + 1] = i;
                    choice.push(0);
                    break;
                } else {
                    log.refuse(d, next, verdict);
                }
                i += 1;
            }
            if i > decisions.len() {
                if k == 1 {
                    return;
                }
                println!("stuck at k = {}", k);
                return; // later
            }
        }
        log.found();
    }
}

// Wrong plan: it greedily takes the legal crossing that leaves the fewest travellers on the east
// bank, with no bookmarks and no backtracking.
attempt! { first_greedy_fewest_left, first_solution, Named("no_undo"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        while log.here() != puzzle.goal() {
            let here = log.here();
            let mut best = 0;
            let mut least = 999;
            for j in 0..decisions.len() {
                let n = next_state(here, decisions[j]);
                let left = n.east[0] + n.east[1];
                if judge(puzzle, &log.path(), n) == Kind::Accept && left < least {
                    least = left;
                    best = j;
                }
            }
            if least == 999 {
                return;
            }
            log.accept(decisions[best], next_state(here, decisions[best]));
        }
        log.found();
    }
}

// The undo sits outside the if, so it also runs after every refused try.
attempt! { all_undo_outside_if, all_solutions, Named("extra_undo"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            return;
        }
        for d in puzzle.decisions() {
            let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
            let verdict = judge(puzzle, &log.path(), next);
            if verdict == Kind::Accept {
                log.accept(d, next);
                all_solutions(puzzle, log);
            } else {
                log.refuse(d, next, verdict);
            }
            log.undo();
        }
    }
}

// Two faults: at the goal it prints a message but never calls log.found(), and its index loop
// starts at 1 so the first decision is never tried.
attempt! { all_no_found_and_skips_first, all_solutions, Named("part_of_d"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            println!("solved in {} steps", log.path().len() - 1);
            return;
        }
        let ds = puzzle.decisions();
        for i in 1..ds.len() {
            let next = next_state(here, ds[i]);
            if judge(puzzle, &log.path(), next) != Kind::Accept {
                continue;
            }
            log.accept(ds[i], next);
            all_solutions(puzzle, log);
            log.undo();
        }
    }
}

// Moves its own variable here to the accepted state and never restores it after the undo, so later
// decisions are tried from the wrong state.
attempt! { all_here_is_overwritten, all_solutions, Named("not_from_path_end"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let mut here = log.here();
        if here == puzzle.goal() {
            log.found();
        } else {
            for d in puzzle.decisions() {
                let tmp = next_state(here, d);
                match judge(puzzle, &log.path(), tmp) {
                    Kind::Accept => {
                        here = tmp;
                        log.accept(d, here);
                        all_solutions(puzzle, log);
                        log.undo();
                    }
                    why => {
                        log.refuse(d, tmp, why);
                    }
                }
            }
        }
    }
}

// Two faults: it undoes at the goal as well as after the call, and it cuts off any path of more
// than 12 states because the course's solutions have 11 crossings.
attempt! { all_twenty_slots_extra_undo, all_solutions, Named("decision_left_untried"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if log.path().len() > 12 { return; } // 11 crossings is enough
        if here == puzzle.goal() {
            log.found();
            log.undo(); // keep the promise
            return;
        }
        for d in puzzle.decisions() {
            if let Ok(next) = puzzle.transfer(here, d) {
                if !log.path().contains(&next) {
                    log.accept(d, next);
                    all_solutions(puzzle, log);
                    log.undo();
                }
            }
        }
    }
}

// Wrong plan: a maze flood fill with a stack and a visited list, which logs each state as it is
// popped and never undoes, so the log is not a path.
attempt! { all_worklist_stack, all_solutions, Named("not_from_path_end"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        let mut visited = vec![here];
        let mut stack: Vec<(Vector, State)> = Vec::new();
        expand(puzzle, here, &mut visited, &mut stack);
        while let Some((d, node)) = stack.pop() {
            log.accept(d, node);
            if node == puzzle.goal() {
                log.found();
                continue;
            }
            expand(puzzle, node, &mut visited, &mut stack);
        }
    }
    fn expand(puzzle: &Puzzle, node: State, visited: &mut Vec<State>, stack: &mut Vec<(Vector, State)>) {
        for d in puzzle.decisions() {
            let nb = next_state(node, d);
            if judge(puzzle, visited, nb) == Kind::Accept {
                visited.push(nb);
                stack.push((d, nb));
            }
        }
    }
}

// The flag is assigned afresh for each earlier row, so only the queen in the row just above counts.
attempt! { queens_flag_overwritten, queens, Named("not_every_queen"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n {
            return 1;
        }
        let mut count = 0;
        for column in 0..n {
            let mut ok = true;
            for r in 0..row {
                ok = placed[r] != column && placed[r].abs_diff(column) != row - r;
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

// Two faults: only one direction of diagonal is tested, and count is assigned the inner result
// instead of having it added.
attempt! { queens_one_diagonal_assigns_count, queens, Named("result_lost"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n {
            return 1;
        }
        let mut count = 0;
        for column in 0..n {
            let mut flag = 0;
            for r in 0..row {
                if placed[r] == column { flag = 1; }
                if placed[r] + r == column + row { flag = 1; }
            }
            if flag == 0 {
                placed.push(column);
                count = queens(n, placed);
                placed.pop();
            }
        }
        count
    }
}

// Pairs the wrong numbers in the diagonal test, comparing each queen's own row-to-column distance
// instead of the rows apart with the columns apart.
attempt! { queens_distance_within_each_queen, queens, Named("crossed_indices"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n {
            return 1;
        }
        let mut count = 0;
        for column in 0..n {
            if attacks(placed, row, column) {
                continue;
            }
            placed.push(column);
            count += queens(n, placed);
            placed.pop();
        }
        count
    }
    fn attacks(q: &Vec<usize>, x2: usize, y2: usize) -> bool {
        for x1 in 0..q.len() {
            let y1 = q[x1];
            if y1 == y2 || x1.abs_diff(y1) == x2.abs_diff(y2) {
                return true;
            }
        }
        false
    }
}

// Wrong plan: for each first-row column it fills the later rows with the first free square and
// counts the boards that happen to fill, with no recursion or backtracking.
attempt! { queens_first_fit_each_start, queens, Named("test_misjudges"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n {
            return 1;
        }
        let mut count = 0;
        for column in 0..n {
            let mut board = placed.clone();
            board.push(column);
            for i in row + 1..n {
                for j in 0..n {
                    let mut good = true;
                    for r in 0..board.len() {
                        if board[r] == j || board[r].abs_diff(j) == i - r {
                            good = false;
                        }
                    }
                    if good {
                        board.push(j);
                        break;
                    }
                }
            }
            if board.len() == n {
                count += 1;
            }
        }
        count
    }
}

// Wrong plan: instead of searching it guesses from the table that each extra seat serves two more
// pairs, which overestimates from eight pairs on.
attempt! { boat_guessed_formula, smallest_boat, Unnamed,
    fn smallest_boat(n: i32) -> i32 {
        for seats in 1..=2 * n {
            let puzzle = Puzzle::humans_and_ghosts(n, n, seats).unwrap();
            // 2 seats -> 3 pairs, 3 seats -> 5 pairs, so 2*seats-1
            if seats >= 2 && n <= 2 * seats - 1 {
                return seats;
            }
        }
        0
    }
}

// The or between the two children has no brackets, so the other parent's presence protects only the
// second child.
attempt! { harm_missing_brackets, no_harm, Named("missing_brackets"),
    fn no_harm(places: [i32; 9]) -> bool {
        let [daughter1, daughter2, father, mother, police, thief, son1, son2, _boat] = places;
        let family = [daughter1, daughter2, father, mother, son1, son2];
        let thief_harms = thief != police && family.contains(&thief);
        let father_harms: bool = father == daughter1 || father == daughter2 && father != mother;
        let mother_harms: bool = mother == son1 || mother == son2 && mother != father;
        !thief_harms && !father_harms && !mother_harms
    }
}

// Two faults: the father's line, copied from the thief's, keeps the officer as the guard instead of
// the mother, and the mother's line lists son1 twice and never son2.
attempt! { harm_police_guards_son_twice, no_harm, Named("wrong_guardian"),
    fn no_harm(places: [i32; 9]) -> bool {
        let [daughter1, daughter2, father, mother, police, thief, son1, son2, _boat] = places;
        let family = [daughter1, daughter2, father, mother, son1, son2];
        let thief_harms = thief != police && family.contains(&thief);
        let father_harms: bool = father != police && [daughter1, daughter2].contains(&father);
        let mother_harms: bool = mother != father && [son1, son1].contains(&mother);
        !thief_harms && !father_harms && !mother_harms
    }
}

// Half finished: only the mid-river case of the load is written, so every position with a moored
// boat is rejected.
attempt! { node_midriver_case_only, is_node, Named("case_missing"),
    fn is_node(places: [i32; 9]) -> bool {
        let [_, _, father, mother, police, _, _, _, boat] = places;
        let mut afloat = 0;
        for &place in &places[..8] {
            if place == 2 {
                afloat += 1;
            }
        }
        let rower_at_boat: bool = father == boat || mother == boat || police == boat;
        let load_is_right: bool = (boat == 2 && afloat <= 2); // || (moored ...)
        rower_at_boat && load_is_right && no_harm(places)
    }
}

// Asks for a rower only when the boat is in mid-river, so a moored boat with no rower on its bank
// passes.
attempt! { node_rower_needed_only_afloat, is_node, Named("no_rower"),
    fn is_node(places: [i32; 9]) -> bool {
        let [_, _, father, mother, police, _, _, _, boat] = places;
        let mut afloat = 0;
        for &place in &places[..8] {
            if place == 2 {
                afloat += 1;
            }
        }
        let sailing = boat == 2;
        let rower_at_boat: bool = !sailing || [father, mother, police].contains(&2);
        let load_is_right: bool = (sailing && afloat < 3) || (!sailing && afloat == 0);
        rower_at_boat && load_is_right && no_harm(places)
    }
}

// Two faults: the ghosts' range stops short of the total, and the west bank's filter has no
// exception for a bank without humans.
attempt! { set_open_ranges_no_west_exception, safe_set, Named("wrong_range"),
    fn safe_set(humans: i32, ghosts: i32) -> Vec<(i32, i32)> {
        iproduct!(0..=humans, 0..ghosts)
            .filter(|&(r, g)| r == 0 || r >= g)
            .filter(|&(r, g)| humans - r >= ghosts - g)
            .collect_vec()
    }
}

// Uses let inside the loop, making new r and g each time, so every point is one step from the start
// rather than from the previous point.
attempt! { traj_lets_shadow_position, trajectory, Named("stale_state"),
    fn trajectory(start: (i32, i32), decisions: &[(i32, i32)]) -> Vec<(i32, i32)> {
        let (mut r, mut g) = start;
        let mut points = vec![start];
        for (k, &(u, v)) in (1..).zip(decisions) {
            let r = r + (-1_i32).pow(k) * u;
            let g = g + (-1_i32).pow(k) * v;
            points.push((r, g));
        }
        points
    }
}
