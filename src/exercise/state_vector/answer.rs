fn state_vector() -> [i32; 2] {
    [3, 1]
}
