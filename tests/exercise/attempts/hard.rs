//! Model-written attempts with two faults, half finished, on a wrong plan, or like no one slip.

// Undoes only if the inner call did not end at the goal (wants to keep the solution).
attempt! { j_keep_solution, jump, Named("no_undo_after_solution"),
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
                let success = log.here() == puzzle.goal();
                if success == false {
                    log.undo();
                }
            }
        }
    }
}

// Pushes i instead of writing the bookmark and pushing 0; backtrack forgets log.undo().
attempt! { f_push_i_no_undo, first_solution, Named("no_undo"),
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
                    choice.push(i);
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
                choice.pop();
            }
        }
        log.found();
    }
}

// Greedy: takes the legal move that leaves fewest on the east bank, never backtracks.
attempt! { f_greedy, first_solution, Named("no_undo"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        while log.here() != puzzle.goal() {
            let cur = log.here();
            let mut best = 9999;
            let mut best_d = puzzle.decisions()[0];
            for d in puzzle.decisions() {
                let t = next_state(cur, d);
                if judge(puzzle, &log.path(), t) == Kind::Accept && t.east[0] + t.east[1] < best {
                    best = t.east[0] + t.east[1];
                    best_d = d;
                }
            }
            if best == 9999 {
                println!("no solution");
                return;
            }
            log.accept(best_d, next_state(cur, best_d));
        }
        log.found();
    }
}

// Breadth-first queue that logs every enqueued state as an accept, as if the log were a visited
// list.
attempt! { f_bfs, first_solution, Named("not_from_path_end"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let mut q = vec![puzzle.start()];
        let mut head = 0;
        while head < q.len() {
            let now = q[head];
            head += 1;
            if now == puzzle.goal() {
                log.found();
                return;
            }
            for d in puzzle.decisions() {
                let to = next_state(now, d);
                if judge(puzzle, &q, to) == Kind::Accept {
                    q.push(to);
                    log.accept(d, to);
                }
            }
        }
    }
}

// Try gap done, backtrack gap still todo!().
attempt! { f_half_todo, first_solution, Named("unfinished"),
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
                todo!();
            }
        }
        log.found();
    }
}

// Ok flag declared outside the column loop and never reset.
attempt! { q_flag_not_reset, queens, Named("stops_at_attacked_square"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n {
            return 1;
        }
        let mut count = 0;
        let mut flag = true;
        for column in 0..n {
            for r in 0..row {
                if placed[r] == column || placed[r].abs_diff(column) == row - r {
                    flag = false;
                }
            }
            if flag {
                placed.push(column);
                count += queens(n, placed);
                placed.pop();
            }
        }
        count
    }
}

// Tests only one diagonal direction; count = instead of +=.
attempt! { q_one_diag_assign, queens, Named("result_lost"),
    fn can_put(a: &Vec<usize>, x: i32, y: i32) -> bool {
        for i in 0..x {
            let j = a[i as usize] as i32;
            if j == y { return false; }
            if x - i == y - j { return false; }
        }
        return true;
    }
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let row = placed.len();
        if row >= n {
            return 1;
        }
        let mut count = 0;
        for column in 0..n {
            if can_put(placed, row as i32, column as i32) {
                placed.push(column);
                count = queens(n, placed);
                placed.pop();
            }
        }
        count
    }
}

// "not empty" written as u != 0 && v != 0; capacity hard-coded 2.
attempt! { d_both_nonzero_two, decisions, Named("group_required"),
    fn decisions(seats: i32) -> Vec<[i32; 2]> {
        let mut d = Vec::new();
        for u in 0..=seats {
            for v in 0..=seats {
                let not_empty = u != 0 && v != 0;
                let too_many = u + v > 2;
                if not_empty && !too_many {
                    d.push([u, v]);
                }
            }
        }
        d
    }
}

// Else-if chain returns true as soon as the east bank has no humans, skipping the west bank.
attempt! { s_early_return, is_safe, Named("one_bank_decides"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let r2 = humans - r;
        let g2 = ghosts - g;
        if r == 0 || r2 == 0 {
            return true;
        } else if r < g {
            return false;
        } else if r2 < g2 {
            return false;
        }
        return true;
    }
}

// Resumes at last rather than after it; returns the 0-based index i - 1.
attempt! { c_resume_index, next_choice, Named("off_by_one"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let first: usize = if last == 0 { 1 } else { last };
        for i in first..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                if path.contains(&next) == false {
                    return i - 1;
                }
            }
        }
        0
    }
}

// Wrong plan: it lists the safe points of the three-and-three picture instead of working from the
// rule.
attempt! { banks_listed_from_picture, is_safe, Named("test_misjudges"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        if r == 0 {
            return true;
        } else if r == 3 {
            return true;
        } else if r == 1 && g == 1 {
            return true;
        } else if r == 2 && g == 2 {
            return true;
        } else {
            return false;
        }
    }
}

// Two faults: a tie on a bank counts as unsafe, and the west bank is worked out from 3 instead of
// the group sizes.
attempt! { banks_tie_eaten_and_three, is_safe, Named("ties_unsafe"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let east_is_safe: bool = bank_ok(r, g);
        let west_is_safe: bool = bank_ok(3 - r, 3 - g);
        east_is_safe && west_is_safe
    }
    fn bank_ok(people: i32, gh: i32) -> bool {
        if people == 0 {
            return true;
        }
        people > gh
    }
}

// Two faults: the west bank's no-humans exception still tests r == 0, and the west ghosts are
// counted from humans.
attempt! { banks_west_copy_paste, is_safe, Named("test_misjudges"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let r2 = humans - r;
        let g2 = humans - g;
        let east_is_safe: bool = r >= g || r == 0;
        let west_is_safe: bool = r2 >= g2 || r == 0;
        east_is_safe && west_is_safe
    }
}

// An else-if chain never looks at the west bank when the east bank has humans on it.
attempt! { banks_else_if_skips_west, is_safe, Named("one_bank_only"),
    fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
        let mut flag = true;
        if r > 0 {
            if g > r {
                flag = false;
            }
        } else if humans - r > 0 {
            if ghosts - g > humans - r {
                flag = false;
            }
        }
        flag
    }
}

// It tests for odd k with k / 2 == 1 instead of k % 2 == 1.
attempt! { formula_parity_by_division, transfer, Named("flipped_sign"),
    fn transfer(s: Vector, d: Vector, k: u32) -> Vector {
        let mut fx: i32 = 1;
        if k / 2 == 1 {
            fx = -1;
        }
        let u = s[0] + fx * d[0];
        let v = s[1] + fx * d[1];
        Vector::from([u, v])
    }
}

// Half finished: the crossing from the east bank is written and the way back is still todo!().
attempt! { step_only_westward_done, next_state, Named("unfinished"),
    fn next_state(state: State, d: Vector) -> State {
        if state.boat == Bank::East {
            let east: Vector = state.east - d;
            return State::new(east, Bank::West);
        } else {
            todo!()
        }
    }
}

// It reports the goal before going deeper, and the inner call reports it again, so each solution is
// counted twice.
attempt! { beats_goal_reported_twice, jump, Named("solution_reported_twice"),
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
                if next == puzzle.goal() {
                    log.found();
                }
                jump(puzzle, log);
                log.undo();
            }
        }
    }
}

// Two faults: the bounds test forgets numbers below 0, and safety uses the text's shortcut, which
// fails for unequal groups.
attempt! { verdict_shortcut_no_negatives, judge, Named("bound_missing"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
        let (r, g) = (next.east[0], next.east[1]);
        if r > humans || g > ghosts {
            return Kind::OutOfBounds;
        } else if !(r == humans || r == 0 || r == g) {
            return Kind::Unsafe;
        } else if path.contains(&next) {
            return Kind::Repeat;
        } else {
            return Kind::Accept;
        }
    }
}

// Rewritten with a fixed array as in the C++, it does not clear choice[k + 1] on backtracking, so
// the next visit to that level skips decisions.
attempt! { loop_array_never_cleared, first_solution, Named("decision_left_untried"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let d = puzzle.decisions();
        let mut choice = [0usize; 1000];
        let mut k = 1;
        while log.here() != puzzle.goal() {
            let mut moved = false;
            for i in choice[k + 1] + 1..=d.len() {
                let nxt = next_state(log.here(), d[i - 1]);
                if judge(puzzle, &log.path(), nxt) != Kind::Accept {
                    continue;
                }
                log.accept(d[i - 1], nxt);
                k += 1;
                choice[k] = i;
                moved = true;
                break;
            }
            if moved == false {
                if k == 1 {
                    return;
                }
                log.undo();
                k -= 1;
            }
        }
        log.found();
    }
}

// Two faults: the loop over D starts at index 1 and misses the first decision, and the goal case
// undoes a crossing that the caller undoes again.
attempt! { every_skips_first_and_double_undo, all_solutions, Named("part_of_d"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() {
            log.found();
            log.undo();
            return;
        }
        let d = puzzle.decisions();
        for i in 1..d.len() {
            let next = next_state(here, d[i]);
            let kind = judge(puzzle, &log.path(), next);
            if kind != Kind::Accept {
                log.refuse(d[i], next, kind);
                continue;
            }
            log.accept(d[i], next);
            all_solutions(puzzle, log);
            log.undo();
        }
    }
}

// Wrong plan: it runs a stop-at-the-first-solution search once for each opening crossing, so it
// finds at most one solution per opening.
attempt! { every_one_per_opening, all_solutions, Named("decision_left_untried"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        for d in puzzle.decisions() {
            let next = next_state(here, d);
            if judge(puzzle, &log.path(), next) == Kind::Accept {
                log.accept(d, next);
                dfs(puzzle, log);
                log.undo();
            }
        }
    }
    fn dfs(puzzle: &Puzzle, log: &mut Log) -> bool {
        let cur = log.here();
        if cur == puzzle.goal() {
            log.found();
            return true;
        }
        for d in puzzle.decisions() {
            let next = next_state(cur, d);
            if judge(puzzle, &log.path(), next) == Kind::Accept {
                log.accept(d, next);
                let ok = dfs(puzzle, log);
                log.undo();
                if ok {
                    return true;
                }
            }
        }
        false
    }
}

// Wrong plan: with no recursion, it puts each queen on the first free square of its row and
// multiplies the numbers of free squares.
attempt! { board_counts_free_squares, queens, Named("no_undo"),
    fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
        let mut ways = 1;
        for row in placed.len()..n {
            let mut free = Vec::new();
            for col in 0..n {
                let mut attacked = false;
                for r in 0..row {
                    if placed[r] == col || placed[r].abs_diff(col) == row - r {
                        attacked = true;
                    }
                }
                if !attacked {
                    free.push(col);
                }
            }
            if free.len() == 0 {
                return 0;
            }
            ways *= free.len();
            placed.push(free[0]);
        }
        ways
    }
}

// Two faults: 'not both zero' is written u != v, which also drops (1,1); and the rower is thought
// to need no seat, so one too many may board.
attempt! { unequal_and_extra_rower, decisions, Named("overloaded"),
    fn decisions(seats: i32) -> Vec<[i32; 2]> {
        let mut d = Vec::new();
        for u in 0..=seats {
            for v in 0..=seats {
                let passengers = u + v - 1; // one of them rows
                let allowed: bool = u != v && passengers <= seats;
                if allowed {
                    d.push([u, v]);
                }
            }
        }
        d
    }
}

// Returns how many decisions it tried after the bookmark rather than the decision's own number,
// which is right only when last is 0.
attempt! { counts_tries_from_bookmark, next_choice, Unnamed,
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let first: usize = last + 1;
        let mut number = 0;
        for i in first..=d.len() {
            number += 1;
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                if path.contains(&next) == false {
                    return number;
                }
            }
        }
        0
    }
}

// When the bookmark is at the last decision it is reset to the top, as the C++ resets choice, so
// used-up decisions are offered again.
attempt! { bookmark_wraps_round, next_choice, Named("tries_twice"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let first: usize = if last >= d.len() { 1 } else { last + 1 };
        for i in first..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                if path.contains(&next) {
                    continue;
                }
                return i;
            }
        }
        0
    }
}

// Two faults: the repeat flag is declared outside the loop and never cleared; and the answer is
// stored with no break, so a later decision overwrites the first good one.
attempt! { sticky_repeat_keeps_last, next_choice, Named("decision_left_untried"),
    fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
        let d = puzzle.decisions();
        let here = path[path.len() - 1];
        let first: usize = last + 1;
        let mut repeat = false;
        let mut ans = 0;
        for i in first..=d.len() {
            if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
                for j in 0..path.len() {
                    if path[j] == next {
                        repeat = true;
                    }
                }
                if !repeat {
                    ans = i;
                }
            }
        }
        ans
    }
}

// Written one number at a time as in the C++, but dir multiplies only the humans, so the ghosts are
// always added.
attempt! { dir_only_on_humans, next_state, Named("flipped_sign"),
    fn next_state(state: State, d: Vector) -> State {
        let dir = state.boat.sign();
        let x = state.east[0] + dir * d[0];
        let y = state.east[1] + d[1];
        let east: Vector = Vector::from([x, y]);
        let boat: Bank = state.boat.opposite();
        State::new(east, boat)
    }
}

// Takes the crossing back by logging a second crossing to here with the same load, instead of
// calling undo.
attempt! { undo_by_rowing_back, jump, Named("no_undo"),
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
                log.accept(d, next); // go
                jump(puzzle, log);
                log.accept(d, here); // come back
            }
        }
    }
}

// Tests safety only on the bank where the boat has just landed, not on the bank that it left.
attempt! { only_bank_with_boat, judge, Named("accepts_illegal"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
        let (r, g) = (next.east[0], next.east[1]);
        if r < 0 || r > humans || g < 0 || g > ghosts {
            return Kind::OutOfBounds;
        }
        let (h, gh) = if next.boat == Bank::East { (r, g) } else { (humans - r, ghosts - g) };
        if h > 0 && gh > h {
            return Kind::Unsafe;
        }
        if path.contains(&next) {
            return Kind::Repeat;
        }
        Kind::Accept
    }
}

// Two faults: its own direction fx is flipped on a crossing but not on a backtrack; and after
// popping, it clears the bookmark of the level that it returns to.
attempt! { fx_flag_and_clear_after_pop, first_solution, Named("flipped_sign"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let decisions = puzzle.decisions();
        let mut choice: Vec<usize> = vec![0, 0, 0];
        let mut fx: i32 = -1;
        while log.here() != puzzle.goal() {
            let mut k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = State::new(here.east + fx * d, here.boat.opposite());
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept {
                    log.accept(d, next);
                    fx = -fx;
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
                log.undo();
                choice.pop();
                k -= 1;
                choice[k + 1] = 0;
            }
        }
        log.found();
    }
}

// Wrong plan: replaces the recursion with a stack of waiting moves and undoes just one crossing at
// a dead end, so moves left over from earlier levels are joined to the wrong path.
attempt! { stack_of_waiting_moves, all_solutions, Named("not_from_path_end"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let mut stack: Vec<(Vector, State)> = Vec::new();
        loop {
            let here = log.here();
            let mut added = 0;
            if here == puzzle.goal() {
                log.found();
            } else {
                for d in puzzle.decisions() {
                    let next = next_state(here, d);
                    if judge(puzzle, &log.path(), next) == Kind::Accept {
                        stack.push((d, next));
                        added += 1;
                    }
                }
            }
            if stack.len() == 0 {
                break;
            }
            if added == 0 {
                log.undo();
            }
            let (d, next) = stack.pop().unwrap();
            log.accept(d, next);
        }
    }
}

// Two faults: let makes a new r and g on each pass, so every point is worked out from the start;
// and the push sits inside the branch for odd k, so return trips add no point.
attempt! { shadowed_point_odd_only, trajectory, Named("points_not_kept"),
    fn trajectory(start: (i32, i32), decisions: &[(i32, i32)]) -> Vec<(i32, i32)> {
        let (mut r, mut g) = start;
        let mut points = vec![start];
        for (k, &(u, v)) in (1..).zip(decisions) {
            if k % 2 == 0 {
                let r = r + u;
                let g = g + v;
            } else {
                let r = r - u;
                let g = g - v;
                points.push((r, g));
            }
        }
        points
    }
}

// Lets only one row back. On the course's puzzle that looks like a limit on the depth.
attempt! { one_rows_back, all_solutions, Named("decision_left_untried"),
    fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here == puzzle.goal() { return log.found(); }
        for d in puzzle.decisions() {
            if here.boat == Bank::West && d[0] + d[1] > 1 { continue; }
            let Ok(next) = puzzle.transfer(here, d) else { continue };
            if !log.path().contains(&next) { log.accept(d, next); all_solutions(puzzle, log); log.undo(); }
        }
    }
}
