fn broken_a(puzzle: &Puzzle, log: &mut Log) {
    let here = log.here();
    if here == puzzle.goal() {
        log.found();
        return;
    }
    for d in puzzle.decisions() {
        let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
        if puzzle.is_safe(next.east) {
            log.accept(d, next);
            broken_a(puzzle, log);
            log.undo();
        }
    }
}
