fn transfer(s: Vector, d: Vector, k: u32) -> Vector {
    s + (-1_i32).pow(k) * d
}
