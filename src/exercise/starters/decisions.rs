fn decisions(seats: i32) -> Vec<[i32; 2]> {
    let mut d = Vec::new();
    for u in 0..=seats {
        for v in 0..=seats {
            let allowed: bool = todo!();
            if allowed {
                d.push([u, v]);
            }
        }
    }
    d
}
