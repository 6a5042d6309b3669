fn trajectory(start: (i32, i32), decisions: &[(i32, i32)]) -> Vec<(i32, i32)> {
    let (mut r, mut g) = start;
    let mut points = vec![start];
    for (k, &(u, v)) in (1..).zip(decisions) {
        let sign = (-1_i32).pow(k);
        r += sign * u;
        g += sign * v;
        points.push((r, g));
    }
    points
}
