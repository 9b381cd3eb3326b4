const CASE_COUNT: usize = 200;
/// Larger boards take too long to solve many times over.
const SMALL: i32 = 7;

fn generate(draw: &mut Draw) -> i32 {
    draw.uniform_int(n::MIN..=SMALL)
}

fn small_space() -> Vec<i32> {
    (n::MIN..=SMALL).collect()
}

fn large(_: &mut Rng) -> Vec<Large> {
    Vec::from_iter((SMALL + 1..=n::MAX).map(|n| Large::new(&format!("{n} queens"), n)))
}

fn brute(n: usize) -> usize {
    queen_placements(n).len()
}
