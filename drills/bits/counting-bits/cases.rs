const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(0..=600)
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the first number with 17 bits", 1 << 16),
        Large::new("the largest n", n::MAX),
    ]
}

fn brute(n: i32) -> Vec<u32> {
    (0..=n).map(i32::count_ones).collect()
}
