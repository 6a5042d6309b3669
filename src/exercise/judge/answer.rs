fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
    let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
    let (r, g) = (next.east[0], next.east[1]);
    if r < 0 || r > humans || g < 0 || g > ghosts {
        return Kind::OutOfBounds;
    }
    if (r > 0 && r < g) || (humans - r > 0 && humans - r < ghosts - g) {
        return Kind::Unsafe;
    }
    if path.contains(&next) {
        return Kind::Repeat;
    }
    Kind::Accept
}
