fn decisions(seats: i32) -> Vec<[i32; 2]> {
    let mut d = Vec::new();
    for u in 0..=seats {
        for v in 0..=seats {
            let allowed: bool = u + v >= 1 && u + v <= seats;
            if allowed {
                d.push([u, v]);
            }
        }
    }
    d
}
