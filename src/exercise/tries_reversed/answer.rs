fn tries_reversed() -> u64 {
    130
}
