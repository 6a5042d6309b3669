fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
    let east_is_safe: bool = todo!();
    let west_is_safe: bool = todo!();
    east_is_safe && west_is_safe
}
