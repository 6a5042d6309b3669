fn candidate_count() -> u64 {
    todo!()
}
