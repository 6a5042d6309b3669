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
            log.undo();
        } else {
            log.refuse(d, next, verdict);
        }
    }
}
