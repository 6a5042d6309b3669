//! Slips in the starters' gaps, among them those that the course's puzzle does not tell apart.

attempt! { no_push, first_solution, Named("no_push"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let (decisions, mut choice) = (puzzle.decisions(), vec![0, 0, 0]);
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept { log.accept(d, next); choice[k + 1] = i; break; } else { log.refuse(d, next, verdict); }
                i += 1;
            }
            if i > decisions.len() { if k == 1 { return; } choice.pop(); log.undo(); }
        }
        log.found();
    }
}

attempt! { no_break, first_solution, Named("no_break"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let (decisions, mut choice) = (puzzle.decisions(), vec![0, 0, 0]);
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept { log.accept(d, next); choice[k + 1] = i; choice.push(0); } else { log.refuse(d, next, verdict); }
                i += 1;
            }
            if i > decisions.len() { if k == 1 { return; } choice.pop(); log.undo(); }
        }
        log.found();
    }
}

attempt! { no_pop, first_solution, Named("no_pop"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let (decisions, mut choice) = (puzzle.decisions(), vec![0, 0, 0]);
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept { log.accept(d, next); choice[k + 1] = i; choice.push(0); break; } else { log.refuse(d, next, verdict); }
                i += 1;
            }
            if i > decisions.len() { if k == 1 { return; } log.undo(); }
        }
        log.found();
    }
}

attempt! { no_record, first_solution, Named("bookmark_lost"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let (decisions, mut choice) = (puzzle.decisions(), vec![0, 0, 0]);
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept { log.accept(d, next); choice.push(0); break; } else { log.refuse(d, next, verdict); }
                i += 1;
            }
            if i > decisions.len() { if k == 1 { return; } choice.pop(); log.undo(); }
        }
        log.found();
    }
}

attempt! { push_of_one, first_solution, Named("push_not_zero"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let (decisions, mut choice) = (puzzle.decisions(), vec![0, 0, 0]);
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept { log.accept(d, next); choice[k + 1] = i; choice.push(1); break; } else { log.refuse(d, next, verdict); }
                i += 1;
            }
            if i > decisions.len() { if k == 1 { return; } choice.pop(); log.undo(); }
        }
        log.found();
    }
}

// On every puzzle it behaves as `no_pop` does, whose question asks about both.
attempt! { push_on_refusal, first_solution, Named("no_pop"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let (decisions, mut choice) = (puzzle.decisions(), vec![0, 0, 0]);
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept { log.accept(d, next); choice[k + 1] = i; choice.push(0); break; } else { choice.push(0); }
                i += 1;
            }
            if i > decisions.len() { if k == 1 { return; } choice.pop(); log.undo(); }
        }
        log.found();
    }
}

attempt! { advances_twice, first_solution, Named("advances_twice"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let (decisions, mut choice) = (puzzle.decisions(), vec![0, 0, 0]);
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept { log.accept(d, next); choice[k + 1] = i; choice.push(0); break; } else { i += 1; }
                i += 1;
            }
            if i > decisions.len() { if k == 1 { return; } choice.pop(); log.undo(); }
        }
        log.found();
    }
}

attempt! { continues, first_solution, Named("stuck_on_refusal"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let (decisions, mut choice) = (puzzle.decisions(), vec![0, 0, 0]);
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), next);
                if verdict == Kind::Accept { log.accept(d, next); choice[k + 1] = i; choice.push(0); break; } else { log.refuse(d, next, verdict); continue; }
                i += 1;
            }
            if i > decisions.len() { if k == 1 { return; } choice.pop(); log.undo(); }
        }
        log.found();
    }
}

attempt! { judges_here_in_silence, first_solution, Named("here_for_next"),
    fn first_solution(puzzle: &Puzzle, log: &mut Log) {
        let (decisions, mut choice) = (puzzle.decisions(), vec![0, 0, 0]);
        while log.here() != puzzle.goal() {
            let k = choice.len() - 2;
            let mut i = choice[k + 1] + 1;
            while i <= decisions.len() {
                let (here, d) = (log.here(), decisions[i - 1]);
                let next = next_state(here, d);
                let verdict = judge(puzzle, &log.path(), here);
                if verdict == Kind::Accept { log.accept(d, next); choice[k + 1] = i; choice.push(0); break; }
                i += 1;
            }
            if i > decisions.len() { if k == 1 { return; } choice.pop(); log.undo(); }
        }
        log.found();
    }
}

attempt! { undo_before_deeper, jump, Named("undo_before_deeper"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        if log.here() == puzzle.goal() { return log.found(); }
        let here = log.here();
        for d in puzzle.decisions() {
            let Ok(next) = puzzle.transfer(here, d) else { continue };
            if !log.path().contains(&next) { log.accept(d, next); log.undo(); jump(puzzle, log); }
        }
    }
}

attempt! { never_deeper, jump, Named("never_deeper"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        if log.here() == puzzle.goal() { return log.found(); }
        let here = log.here();
        for d in puzzle.decisions() {
            let Ok(next) = puzzle.transfer(here, d) else { continue };
            if !log.path().contains(&next) { log.accept(d, next); log.undo(); }
        }
    }
}

attempt! { returns_after_one, jump, Named("gives_up_at_dead_end"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        if log.here() == puzzle.goal() { return log.found(); }
        let here = log.here();
        for d in puzzle.decisions() {
            let Ok(next) = puzzle.transfer(here, d) else { continue };
            if !log.path().contains(&next) { log.accept(d, next); jump(puzzle, log); log.undo(); return; }
        }
    }
}

attempt! { tells_nothing, jump, Named("never_crosses"),
    fn jump(puzzle: &Puzzle, log: &mut Log) {
        if log.here() == puzzle.goal() { return log.found(); }
        let here = log.here();
        for d in puzzle.decisions() {
            let Ok(next) = puzzle.transfer(here, d) else { continue };
            if !log.path().contains(&next) { println!("{next}"); }
        }
    }
}

attempt! { one_edge_refused, judge, Named("edge_out_of_bounds"),
    fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
        if next.east[0] >= puzzle.everyone()[0] { return Kind::OutOfBounds; }
        crate::attempts::judge(puzzle, path, next)
    }
}
