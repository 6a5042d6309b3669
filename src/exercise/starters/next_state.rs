fn next_state(state: State, d: Vector) -> State {
    let east: Vector = todo!();
    let boat: Bank = todo!();
    State::new(east, boat)
}
