fn broken_d(puzzle: &Puzzle, log: &mut Log) {
    let here = log.here();
    if here == puzzle.goal() {
        log.found();
        return;
    }
    for d in puzzle.decisions() {
        let next = State::new(here.east - d, here.boat.opposite());
        if puzzle.is_safe(next.east) && !log.path().contains(&next) {
            log.accept(d, next);
            broken_d(puzzle, log);
            log.undo();
        }
    }
}
