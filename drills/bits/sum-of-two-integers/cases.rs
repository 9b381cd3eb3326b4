const CASE_COUNT: usize = 200;

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the largest sum", (a::MAX, b::MAX)),
        Large::new("the extremes cancel", (a::MAX, b::MIN)),
    ]
}

fn brute(a: i32, b: i32) -> i32 {
    a + b
}
