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
            }
        } else if top > 0 {
            choice.pop();
            log.undo();
        } else {
            return;
        }
    }
    log.found();
}
