fn transfer(s: Vector, d: Vector, k: u32) -> Vector {
    todo!()
}
