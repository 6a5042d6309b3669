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
            }
            log.refuse(d, next, verdict);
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
