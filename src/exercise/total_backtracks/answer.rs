fn total_backtracks() -> u64 {
    29
}
