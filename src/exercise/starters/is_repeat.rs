fn is_repeat(path: &[State], next: State) -> bool {
    for earlier in path {
        let same: bool = todo!();
        if same {
            return true;
        }
    }
    false
}
