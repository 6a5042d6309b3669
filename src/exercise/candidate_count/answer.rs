fn candidate_count() -> u64 {
    3_u64.pow(9)
}
