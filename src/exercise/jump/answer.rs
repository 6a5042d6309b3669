fn jump(puzzle: &Puzzle, log: &mut Log) {
    let here = log.here();
    if here == puzzle.goal() {
        log.found();
        return;
    }
    for d in puzzle.decisions() {
        if let Ok(next) = puzzle.transfer(here, d) {
            if log.path().contains(&next) {
                continue;
            }
            log.accept(d, next);
            jump(puzzle, log);
            log.undo();
        }
    }
}
