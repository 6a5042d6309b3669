fn first_solution(puzzle: &Puzzle, log: &mut Log) {
    let decisions = puzzle.decisions();
    let mut choice: Vec<usize> = vec![0];
    while log.here() != puzzle.goal() {
        let top = choice.len() - 1;
        if choice[top] < decisions.len() {
            let (here, d) = (log.here(), decisions[choice[top]]);
            choice[top] += 1;
            todo!()
        } else if top > 0 {
            todo!()
        } else {
            return;
        }
    }
    log.found();
}
