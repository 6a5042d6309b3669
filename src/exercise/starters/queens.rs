fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
    let row = placed.len();
    if row >= n {
        return 1;
    }
    let mut count = 0;
    for column in 0..n {
        todo!()
    }
    count
}
