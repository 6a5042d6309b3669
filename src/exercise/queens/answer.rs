fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
    let row = placed.len();
    if row >= n {
        return 1;
    }
    let mut count = 0;
    for column in 0..n {
        let mut attacked = false;
        for r in 0..row {
            let c = placed[r];
            if c == column || c.abs_diff(column) == row - r {
                attacked = true;
            }
        }
        if !attacked {
            placed.push(column);
            count += queens(n, placed);
            placed.pop();
        }
    }
    count
}
