fn broken_b(puzzle: &Puzzle, log: &mut Log) {
    let here = log.here();
    if here == puzzle.goal() {
        log.found();
        return;
    }
    for d in puzzle.decisions() {
        let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
        let (r, g) = (next.east[0], next.east[1]);
        let inside = r >= 0 && g >= 0 && r <= puzzle.everyone()[0] && g <= puzzle.everyone()[1];
        let safe = r == 0 || r >= g;
        if inside && safe && !log.path().contains(&next) {
            log.accept(d, next);
            broken_b(puzzle, log);
            log.undo();
        }
    }
}
