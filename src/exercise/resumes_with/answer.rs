fn resumes_with() -> [i32; 2] {
    [2, 0]
}
