fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
    let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
    let (r, g) = (next.east[0], next.east[1]);
    todo!()
}
