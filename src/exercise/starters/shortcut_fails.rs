fn shortcut_fails() -> [i32; 4] {
    let (humans, ghosts): (i32, i32) = todo!();
    let (r, g): (i32, i32) = todo!();
    [humans, ghosts, r, g]
}
