fn is_repeat(path: &[State], next: State) -> bool {
    for earlier in path {
        let same: bool = earlier.east == next.east && earlier.boat == next.boat;
        if same {
            return true;
        }
    }
    false
}
