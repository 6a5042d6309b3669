fn lucky_order() -> [[i32; 2]; 5] {
    todo!()
}
