fn broken_c(puzzle: &Puzzle, log: &mut Log) {
    let here = log.here();
    if here == puzzle.goal() {
        log.found();
        return;
    }
    for d in puzzle.decisions() {
        let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
        let mut repeat = false;
        for earlier in log.path() {
            if earlier.east == next.east {
                repeat = true;
            }
        }
        if puzzle.is_safe(next.east) && !repeat {
            log.accept(d, next);
            broken_c(puzzle, log);
            log.undo();
        }
    }
}
