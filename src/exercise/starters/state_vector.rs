fn state_vector() -> [i32; 2] {
    todo!()
}
