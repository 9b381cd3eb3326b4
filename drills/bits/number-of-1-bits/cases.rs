const CASE_COUNT: usize = 200;

fn large(_: &mut Rng) -> Vec<Large> {
    vec![Large::new("every bit set", n::MAX)]
}

fn brute(n: i32) -> usize {
    format!("{n:b}").matches('1').count()
}
