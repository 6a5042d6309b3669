// The port's for became a while, and `continue` skips `i += 1`: endless, without calling the log.
fn first_solution(puzzle: &Puzzle, log: &mut Log) {
    let d = puzzle.decisions();
    let mut choice = vec![0];
    while log.here() != puzzle.goal() {
        let (here, path) = (log.here(), log.path());
        let mut i = choice[choice.len() - 1];
        while i < d.len() {
            let next = next_state(here, d[i]);
            if judge(puzzle, &path, next) != Kind::Accept { continue; }
            log.accept(d[i], next);
            *choice.last_mut().unwrap() = i + 1;
            choice.push(0);
            break;
        }
        if i == d.len() { if choice.len() == 1 { return; } choice.pop(); log.undo(); }
    }
    log.found();
}
