//! Fifty model-written attempts in the shape of homework, made without sight of the checks.
//! `docs/exercises.md` has their tally.

// Compares the humans and the ghosts with the seats separately instead of their sum, so overloaded
// boats are listed.
attempt! { boat_each_kind_fits, decisions, Named("seats_not_shared"),
    fn decisions(seats: i32) -> Vec<[i32; 2]> {
        let mut d = Vec::new();
        for u in 0..=seats {
            for v in 0..=seats {
                let allowed: bool = (u != 0 || v != 0) && u <= seats && v <= seats;
                if allowed {
                    d.push([u, v]);
                }
            }
        }
        d
    }
}

// Allows only a load of one or a full boat, so with three or more seats the loads in between are
// missing.
attempt! { boat_one_or_full, decisions, Named("fixed_size"),
    fn decisions(seats: i32) -> Vec<[i32; 2]> {
        let mut d = Vec::new();
        for u in 0..=seats {
            for v in 0..=seats {
                let people = u + v;
                let allowed: bool = people == 1 || people == seats;
                if allowed {
                    d.push([u, v]);
                }
            }
        }
        d
    }
}

// Two faults: the empty boat is allowed (>= 0), and the limit is written as 2 instead of seats.
attempt! { boat_two_and_may_be_empty, decisions, Named("empty_boat"),
    fn decisions(seats: i32) -> Vec<[i32; 2]> {
        let mut d = Vec::new();
        for u in 0..=seats {
            for v in 0..=seats {
                if u + v >= 0 && u + v <= 2 {
                    d.push([u, v]);
                }
            }
        }
        return d;
    }
}

// The west line was copied from the east one and still excuses r == 0, where it should excuse a
// west bank with no humans.
attempt! { safe_west_tests_r_zero, is_safe, Named("west_miscounted"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let east_is_safe: bool = r == 0 || r >= g;
        let west_is_safe: bool = r == 0 || humans - r >= ghosts - g;
        east_is_safe && west_is_safe
    }
}

// Wrong plan: uses the course text's shortcut (no humans, all humans, or equal numbers), which
// holds only for equal groups.
attempt! { safe_by_three_cases, is_safe, Named("shortcut"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let mut ok = false;
        if r == 0 {
            ok = true;
        } else if r == humans {
            ok = true;
        } else if r == g && humans - r >= ghosts - g {
            ok = true;
        }
        return ok;
    }
}

// Two faults: the helper treats equal numbers as being eaten, and the west bank is worked out from
// 3 instead of humans and ghosts.
attempt! { safe_strict_and_three, is_safe, Named("test_misjudges"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let east_is_safe: bool = !eaten(r, g);
        let west_is_safe: bool = !eaten(3 - r, 3 - g);
        east_is_safe && west_is_safe
    }
    fn eaten(ren: i32, gui: i32) -> bool {
        ren > 0 && gui >= ren
    }
}

// Returns true as soon as either bank has no humans, without looking at the bank where they all
// are.
attempt! { safe_returns_early_on_empty_bank, is_safe, Named("one_bank_decides"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let r2 = humans - r;
        let g2 = ghosts - g;
        if r == 0 || r2 == 0 {
            return true;
        }
        if g > r {
            return false;
        }
        if g2 > r2 {
            return false;
        }
        true
    }
}

// Writes -1_i32.pow(k) without the brackets, which is always -1, so every crossing subtracts.
attempt! { transfer_minus_outside_pow, transfer, Named("return_subtracts"),
    fn transfer(s: Vector, d: Vector, k: u32) -> Vector {
        let delta = -1_i32.pow(k) * d;
        s + delta
    }
}

// The direction flag is set to -1 on even crossings instead of odd ones.
attempt! { transfer_fx_backwards, transfer, Named("flipped_sign"),
    fn transfer(s: Vector, d: Vector, k: u32) -> Vector {
        let mut fx: i32 = 1;
        if k % 2 == 0 {
            fx = -1;
        }
        return s + fx * d;
    }
}

// The flag is set back to false by every later state that differs, so only the last state of the
// path counts.
attempt! { repeat_flag_overwritten, is_repeat, Named("misses_repeats"),
    fn is_repeat(path: &[State], next: State) -> bool {
        let mut flag = false;
        for &earlier in path {
            if earlier.east == next.east && earlier.boat == next.boat {
                flag = true;
            } else {
                flag = false;
            }
        }
        flag
    }
}

// Compares component 0 twice, so the number of ghosts is never compared.
attempt! { repeat_humans_and_boat_only, is_repeat, Named("ignores_numbers"),
    fn is_repeat(path: &[State], next: State) -> bool {
        for &earlier in path {
            let same: bool = earlier.east[0] == next.east[0]
                && earlier.east[0] == next.east[0]
                && earlier.boat == next.boat;
            if same {
                return true;
            }
        }
        false
    }
}

// Two faults: the index starts at 1 as in the C++, which skips the start state, and the boat's bank
// is not compared.
attempt! { repeat_from_one_without_boat, is_repeat, Named("misses_repeats"),
    fn is_repeat(path: &[State], next: State) -> bool {
        let mut j = 1;
        while j < path.len() {
            if path[j].east[0] == next.east[0] && path[j].east[1] == next.east[1] {
                return true;
            }
            j += 1;
        }
        return false;
    }
}

// Returns 0 at the first repeat instead of going on to the later decisions.
attempt! { choice_gives_up_at_repeat, next_choice, Named("returns_in_loop"),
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

// Stores each passing decision in a variable with no break, so the last one is returned instead of
// the first.
attempt! { choice_keeps_last_that_passes, next_choice, Named("last_for_first"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let mut ans = 0;
        for i in last + 1..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                if path.contains(&next) == false {
                    ans = i;
                }
            }
        }
        ans
    }
}

// Two faults: starts at the bookmark itself rather than after it, and returns without making the
// repeat test.
attempt! { choice_restarts_on_bookmark_no_repeat, next_choice, Named("retries_last"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let first: usize = if last == 0 { 1 } else { last };
        for i in first..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                return i;
            }
        }
        0
    }
}

// Two faults: the while loop stops before the last decision, and it returns the index i - 1 rather
// than the decision's number.
attempt! { choice_index_and_short_loop, next_choice, Named("off_by_one"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let mut i = last + 1;
        while i < d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                if !path.contains(&next) {
                    return i - 1;
                }
            }
            i += 1;
        }
        0
    }
}

// Takes the sign from the bank where the boat arrives, so the travellers move the wrong way.
attempt! { state_sign_of_new_bank, next_state, Named("flipped_sign"),
    fn next_state(state: State, d: Vector) -> State {
        let boat: Bank = state.boat.opposite();
        let east: Vector = state.east + boat.sign() * d;
        State::new(east, boat)
    }
}

// Two faults: subtracts sign times d although the sign is already negative in the east, and leaves
// the boat on the same bank.
attempt! { state_minus_sign_boat_stays, next_state, Named("flipped_sign"),
    fn next_state(state: State, d: Vector) -> State {
        let dir = state.boat.sign();
        let east: Vector = state.east - dir * d;
        let boat: Bank = state.boat;
        State::new(east, boat)
    }
}

// Undoes before going deeper, so the inner call starts again from the same state for ever.
attempt! { jump_undo_before_deeper, jump, Named("undo_before_deeper"),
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
                log.undo();
                jump(puzzle, log);
            }
        }
    }
}

// The undo is after the for loop instead of after the inner call, so the crossing to the goal is
// never undone and the start is undone too.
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
        // nothing left to try, go back
        log.undo();
    }
}

// Keeps the break of the first C++ program after the three beats, so each level tries only its
// first acceptable decision.
attempt! { jump_break_like_cpp, jump, Named("gives_up_at_dead_end"),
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
                log.undo();
                break;
            }
        }
    }
}

// Wrong plan: there is no recursion. It accepts a crossing, asks whether that is the goal and
// otherwise undoes it, so it looks only one crossing ahead.
attempt! { jump_never_goes_deeper, jump, Named("never_deeper"),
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
                if log.here() == puzzle.goal() {
                    log.found();
                } else {
                    log.undo();
                }
            }
        }
    }
}

// Two faults: calls found after every inner call, whether or not the goal was reached, and never
// undoes.
attempt! { jump_extra_found_no_undo, jump, Named("found_away_from_goal"),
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
            }
        }
    }
}

// The upper bound for the ghosts is compared with humans, which goes wrong when the groups differ.
attempt! { judge_ghost_bound_is_humans, judge, Named("crossed_indices"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
        let (r, g) = (next.east[0], next.east[1]);
        if r < 0 || r > humans {
            return Kind::OutOfBounds;
        }
        if g < 0 || g > humans {
            return Kind::OutOfBounds;
        }
        let (wr, wg) = (humans - r, ghosts - g);
        if (r > 0 && g > r) || (wr > 0 && wg > wr) {
            return Kind::Unsafe;
        }
        if path.contains(&next) {
            return Kind::Repeat;
        }
        Kind::Accept
    }
}

// Two faults: the bounds test looks only for negative numbers, and safety is tested on the east
// bank alone.
attempt! { judge_no_upper_bound_east_only, judge, Named("bound_missing"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
        let (r, g) = (next.east[0], next.east[1]);
        if r < 0 || g < 0 {
            Kind::OutOfBounds
        } else if r != 0 && g > r {
            Kind::Unsafe
        } else if path.contains(&next) {
            Kind::Repeat
        } else {
            Kind::Accept
        }
    }
}

// Two faults: later tests overwrite the verdict, so a point that is out of bounds can be called
// unsafe, and a west bank with ghosts but no humans counts as unsafe.
attempt! { judge_overwrites_and_forgets_empty_west, judge, Named("refuses_legal"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
        let (r, g) = (next.east[0], next.east[1]);
        let mut result = Kind::Accept;
        if r < 0 || g < 0 || r > humans || g > ghosts {
            result = Kind::OutOfBounds;
        }
        if (r > 0 && r < g) || humans - r < ghosts - g {
            result = Kind::Unsafe;
        }
        for i in 0..path.len() {
            if path[i] == next {
                result = Kind::Repeat;
            }
        }
        return result;
    }
}

// Half finished: bounds and safety are written, but the todo!() is still there in place of the
// repeat test and Accept.
attempt! { judge_stops_after_safety, judge, Named("unfinished"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
        let (r, g) = (next.east[0], next.east[1]);
        if r < 0 || r > humans || g < 0 || g > ghosts { return Kind::OutOfBounds; }
        if r > 0 && g > r { return Kind::Unsafe; }
        if humans - r > 0 && ghosts - g > humans - r { return Kind::Unsafe; }
        todo!()
    }
}

// Writes the accepted decision in choice[k] instead of choice[k + 1], so after a backtrack the
// search resumes from the wrong place.
attempt! { first_bookmark_in_slot_k, first_solution, Named("bookmark_lost"),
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

// On a backtrack it clears the bookmark as the C++ does but does not pop, so k never goes down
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
                let s = next_state(here, d);
                let v = judge(puzzle, &log.path(), s);
                if v == Kind::Accept {
                    choice[k + 1] = i;
                    choice.push(0);
                    log.accept(d, s);
                    break;
                }
                log.refuse(d, s, v);
                i += 1;
            }
            if i > decisions.len() {
                if k == 1 {
                    return;
                }
                choice[k + 1] = 0;
                log.undo();
            }
        }
        log.found();
    }
}

// Adds 1 to i in the refusing branch as well as at the foot of the loop, so the decision after each
// refusal is skipped.
attempt! { first_counts_i_twice, first_solution, Named("advances_twice"),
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
                    choice.push(0);
                    break;
                } else {
                    log.refuse(d, next, verdict);
                    i += 1; // try the next one
                };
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

// Two faults: pushes i as the new state's bookmark instead of writing it in the old one and pushing
// 0, and the backtrack pops choice without log.undo().
attempt! { first_push_i_and_no_undo, first_solution, Named("no_undo"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0, 0, 0];
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
                if judge(puzzle, &log.path(), next) == Kind::Accept {
                    log.accept(d, next);
                    choice.push(i);
                    break;
                }
                i += 1;
            }
            if i > decisions.len() {
                if k == 1 {
                    return;
                }
                choice.pop();
            }
        }
        log.found();
    }
}

// Two faults: there is no break after an accepted try, so the inner loop runs on from the new
// state, and the backtrack undoes the log without popping choice.
attempt! { first_no_break_no_pop, first_solution, Named("no_break"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0, 0, 0];
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let new_east = here.east + here.boat.sign() * d;
                let next = State::new(new_east, here.boat.opposite());
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept {
                    log.accept(d, next);
                    choice[k + 1] = i;
                    choice.push(0);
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
            }
        }
        log.found();
    }
}

// Two faults: a port of the C++ with a fixed array that does not clear the bookmark on leaving a
// dead end, and that calls found even when it left the loop because there is no solution.
attempt! { first_cpp_array_port, first_solution, Named("decision_left_untried"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let d = puzzle.decisions();
        let mut choice = [0usize; 1000];
        let mut k = 1;
        while k > 0 && log.here() != puzzle.goal() {
            let mut moved = false;
            for i in choice[k + 1] + 1..=d.len() {
                let st = next_state(log.here(), d[i - 1]);
                let res = judge(puzzle, &log.path(), st);
                if res != Kind::Accept {
                    log.refuse(d[i - 1], st, res);
                    continue;
                }
                k += 1;
                choice[k] = i;
                log.accept(d[i - 1], st);
                moved = true;
                break;
            }
            if !moved {
                if k > 1 {
                    log.undo();
                }
                k -= 1;
            }
        }
        log.found();
    }
}

// Half finished: the try is written, but the backtrack is still todo!().
attempt! { first_backtrack_left_todo, first_solution, Named("unfinished"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0, 0, 0];
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next: State = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
                let verdict: Kind = judge(puzzle, &log.path(), next);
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
                todo!();
            }
        }
        log.found();
    }
}

// The undo stands after the if/else, so refused tries are undone as well.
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

// Numbers the decisions from 1 as the course's array does but indexes the list directly, so the
// first decision is never tried.
attempt! { all_index_from_one, all_solutions, Named("part_of_d"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        let dxy = puzzle.decisions();
        if here == puzzle.goal() {
            log.found();
        } else {
            for k in 1..dxy.len() {
                let next_st = next_state(here, dxy[k]);
                if judge(puzzle, &log.path(), next_st) != Kind::Accept {
                    continue;
                }
                log.accept(dxy[k], next_st);
                all_solutions(puzzle, log);
                log.undo();
            }
        }
    }
}

// Wrong plan: a helper returns true at the goal and every level then returns, so it is a search for
// one solution.
attempt! { all_stops_at_first_success, all_solutions, Named("stops_at_first"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        dfs(puzzle, log);
    }
    fn dfs(p: &Puzzle, log: &mut Log) -> bool {
        let cur = log.here();
        if cur == p.goal() {
            log.found();
            return true;
        }
        for d in p.decisions() {
            let nxt = next_state(cur, d);
            if judge(p, &log.path(), nxt) == Kind::Accept {
                log.accept(d, nxt);
                let ok = dfs(p, log);
                log.undo();
                if ok {
                    return true;
                }
            }
        }
        false
    }
}

// Two faults: at the goal it returns without calling found, and a refused try returns from the
// function instead of going on to the next decision.
attempt! { all_no_found_return_on_refusal, all_solutions, Named("return_for_continue"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            return;
        }
        for d in puzzle.decisions() {
            let east = here.east + here.boat.sign() * d;
            let next = State::new(east, here.boat.opposite());
            let why = judge(puzzle, &log.path(), next);
            if why != Kind::Accept {
                log.refuse(d, next, why);
                return;
            }
            log.accept(d, next);
            all_solutions(puzzle, log);
            log.undo();
        }
    }
}

// Two faults: the five decisions of the two-seat boat are typed in instead of puzzle.decisions(),
// and the goal case undoes a crossing that the caller undoes again.
attempt! { all_own_list_and_undo_at_goal, all_solutions, Named("extra_undo"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            log.undo();
            return;
        }
        let moves = [[1, 0], [0, 1], [1, 1], [2, 0], [0, 2]];
        let mut n = 0;
        while n < 5 {
            let d = Vector::from(moves[n]);
            let next = next_state(here, d);
            let t = judge(puzzle, &log.path(), next);
            if t == Kind::Accept {
                log.accept(d, next);
                all_solutions(puzzle, log);
                log.undo();
            } else {
                log.refuse(d, next, t);
            }
            n += 1;
        }
    }
}

// The flag is declared before the loop over columns and never reset, so after one attacked column
// all the later ones are refused.
attempt! { queens_flag_not_reset, queens, Named("stops_at_attacked_square"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n {
            return 1;
        }
        let mut count = 0;
        let mut ok = true;
        for column in 0..n {
            for r in 0..row {
                if placed[r] == column || placed[r].abs_diff(column) == row - r {
                    ok = false;
                }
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

// Two faults: only one of the two diagonals is tested, and count is assigned the inner result
// instead of having it added.
attempt! { queens_one_diagonal_count_assigned, queens, Named("result_lost"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n {
            return 1;
        }
        let mut count = 0;
        for column in 0..n {
            if can_put(placed, row, column) {
                placed.push(column);
                count = queens(n, placed);
                placed.pop();
            }
        }
        count
    }
    fn can_put(q: &Vec<usize>, x: usize, y: usize) -> bool {
        for i in 0..x {
            if q[i] == y {
                return false;
            }
            if x as i32 - i as i32 == y as i32 - q[i] as i32 {
                return false;
            }
        }
        true
    }
}

// Wrong plan: places the queen and recurses inside the loop over earlier rows, once for each queen
// that does not attack it, rather than after all have been tested. On the empty board nothing is
// ever placed.
attempt! { queens_recurses_per_earlier_row, queens, Named("test_misjudges"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n {
            return 1;
        }
        let mut count = 0;
        for column in 0..n {
            for r in 0..row {
                if placed[r] != column && column.abs_diff(placed[r]) != row.abs_diff(r) {
                    placed.push(column);
                    count += queens(n, placed);
                    placed.pop();
                }
            }
        }
        count
    }
}

// Half finished: the column test is there, but the loop for the diagonals was left empty.
attempt! { queens_diagonal_left_blank, queens, Named("no_diagonals"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n {
            return 1;
        }
        let mut count = 0;
        for column in 0..n {
            if placed.contains(&column) {
                continue;
            }
            for r in 0..row {
                // diagonal ???
            }
            placed.push(column);
            count = count + queens(n, placed);
            placed.pop();
        }
        count
    }
}

// Copies the table's cell too closely and returns the number of crossings instead of the seats.
attempt! { smallest_returns_crossings, smallest_boat, Named("returns_wrong_thing"),
    fn smallest_boat(n: i32) -> i32 {
        for seats in 1..=2 * n {
            let puzzle = Puzzle::humans_and_ghosts(n, n, seats).unwrap();
            let found = puzzle.shortest();
            if found.outcome() == Outcome::Solved {
                return found[0].crossings() as i32;
            }
        }
        0
    }
}

// There are no brackets round the two children, so the other parent's presence excuses only the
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

// Two faults: a parent harms only when with both children at once, and the mother's copied line
// still lists the daughters.
attempt! { harm_both_children_and_copied_line, no_harm, Named("and_for_or"),
    fn no_harm(places: [i32; 9]) -> bool {
        let [daughter1, daughter2, father, mother, police, thief, son1, son2, _boat] = places;
        let family = [daughter1, daughter2, father, mother, son1, son2];
        let thief_harms = thief != police && family.contains(&thief);
        let apart = father != mother;
        let father_harms: bool = apart && father == daughter1 && father == daughter2;
        let mother_harms: bool = apart && mother == daughter1 && mother == daughter2;
        !thief_harms && !father_harms && !mother_harms
    }
}

// Two faults: the officer is left out of those who can row, and a boat in mid-river must hold
// exactly two.
attempt! { node_no_officer_exactly_two, is_node, Named("wrong_rowers"),
    fn is_node(places: [i32; 9]) -> bool {
        let [_, _, father, mother, police, _, _, _, boat] = places;
        let mut afloat = 0;
        for &place in &places[..8] {
            if place == 2 {
                afloat += 1;
            }
        }
        let rower_at_boat: bool = boat == father || boat == mother;
        let load_is_right: bool = (boat == 2 && afloat == 2) || (boat != 2 && afloat == 0);
        rower_at_boat && load_is_right && no_harm(places)
    }
}

// Half finished: the case of the boat in mid-river is written, but the moored case is still
// todo!().
attempt! { node_moored_case_todo, is_node, Named("unfinished"),
    fn is_node(places: [i32; 9]) -> bool {
        let [_, _, father, mother, police, _, _, _, boat] = places;
        let mut afloat = 0;
        for &place in &places[..8] {
            if place == 2 {
                afloat += 1;
            }
        }
        let rower_at_boat: bool = [father, mother, police].contains(&boat);
        let load_is_right: bool = if boat == 2 { afloat <= 2 } else { todo!() };
        rower_at_boat && load_is_right && no_harm(places)
    }
}

// Uses 0..humans and 0..ghosts without the =, so the top row and the last column of the grid are
// missing.
attempt! { set_ranges_stop_short, safe_set, Named("wrong_range"),
    fn safe_set(humans: i32, ghosts: i32) -> Vec<(i32, i32)> {
        let s = iproduct!(0..humans, 0..ghosts)
            .filter(|&(x, y)| x == 0 || x >= y)
            .filter(|&(x, y)| x == humans || humans - x >= ghosts - y)
            .collect_vec();
        s
    }
}

// Declares a new r and g with let inside the loop, so every point is worked out from the start
// instead of from the previous point.
attempt! { trajectory_shadows_r_and_g, trajectory, Named("stale_state"),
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
