fn broken_e(puzzle: &Puzzle, log: &mut Log) {
    let here = log.here();
    if here == puzzle.goal() {
        log.found();
        return;
    }
    for (u, v) in [(0, 0), (2, 0), (1, 0), (1, 1), (0, 1), (0, 2)] {
        let d = Vector::from([u, v]);
        let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
        if puzzle.is_safe(next.east) && !log.path().contains(&next) {
            log.accept(d, next);
            broken_e(puzzle, log);
            log.undo();
        }
    }
}
