// Right answers to the earlier exercises, which an attempt at a later one may call.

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

fn next_state(state: State, d: Vector) -> State {
    let east: Vector = state.east + state.boat.sign() * d;
    let boat: Bank = state.boat.opposite();
    State::new(east, boat)
}

fn no_harm(places: [i32; 9]) -> bool {
    let [daughter1, daughter2, father, mother, police, thief, son1, son2, _boat] = places;
    let family = [daughter1, daughter2, father, mother, son1, son2];
    let thief_harms = thief != police && family.contains(&thief);
    let father_harms: bool = father != mother && (father == daughter1 || father == daughter2);
    let mother_harms: bool = mother != father && (mother == son1 || mother == son2);
    !thief_harms && !father_harms && !mother_harms
}
