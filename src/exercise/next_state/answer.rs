fn next_state(state: State, d: Vector) -> State {
    let east: Vector = state.east + state.boat.sign() * d;
    let boat: Bank = state.boat.opposite();
    State::new(east, boat)
}
