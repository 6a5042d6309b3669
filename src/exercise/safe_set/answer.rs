fn safe_set(humans: i32, ghosts: i32) -> Vec<(i32, i32)> {
    iproduct!(0..=humans, 0..=ghosts)
        .filter(|&(r, g)| r == 0 || r >= g)
        .filter(|&(r, g)| r == humans || humans - r >= ghosts - g)
        .collect_vec()
}
