fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
    let east_is_safe: bool = r == 0 || r >= g;
    let west_is_safe: bool = humans - r == 0 || humans - r >= ghosts - g;
    east_is_safe && west_is_safe
}
