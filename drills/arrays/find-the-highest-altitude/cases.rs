fn brute(gain: Vec<i32>) -> i32 {
    (0..=gain.len())
        .map(|stages| gain[..stages].iter().sum())
        .fold(0, i32::max)
}
