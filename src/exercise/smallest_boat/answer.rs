fn smallest_boat(n: i32) -> i32 {
    for seats in 1..=2 * n {
        let puzzle = Puzzle::humans_and_ghosts(n, n, seats).unwrap();
        if puzzle.shortest().outcome() == Outcome::Solved {
            return seats;
        }
    }
    0
}
