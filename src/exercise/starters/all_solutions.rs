fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
    let here = log.here();
    todo!()
}
