// Never pushes: endless recursion with no log.
fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
    let row = placed.len();
    if row >= n { return 1; }
    let mut count = 0;
    for column in 0..n {
        if (0..row).all(|r| placed[r] != column && placed[r].abs_diff(column) != row - r) { count += queens(n, placed); placed.pop(); }
    }
    count
}
