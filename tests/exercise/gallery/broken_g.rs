fn broken_g(puzzle: &Puzzle, log: &mut Log) {
    explore(puzzle, log, &mut vec![puzzle.start()]);
}

fn explore(puzzle: &Puzzle, log: &mut Log, seen: &mut Vec<State>) {
    let here = log.here();
    if here == puzzle.goal() {
        log.found();
        return;
    }
    for d in puzzle.decisions() {
        let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
        if puzzle.is_safe(next.east) && !seen.contains(&next) {
            log.accept(d, next);
            seen.push(next);
            explore(puzzle, log, seen);
            log.undo();
        }
    }
}
