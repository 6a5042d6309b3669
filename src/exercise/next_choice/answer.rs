fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
    let d = puzzle.decisions();
    let here = path[path.len() - 1];
    let first: usize = last + 1;
    for i in first..=d.len() {
        if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
            if !path.contains(&next) {
                return i;
            }
        }
    }
    0
}
