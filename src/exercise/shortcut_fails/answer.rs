fn shortcut_fails() -> [i32; 4] {
    let (humans, ghosts): (i32, i32) = (3, 2);
    let (r, g): (i32, i32) = (2, 1);
    [humans, ghosts, r, g]
}
