fn is_repeat(path: &[State], next: State) -> bool {
    for &earlier in path {
        let same: bool = earlier == next;
        if same {
            return true;
        }
    }
    false
}
