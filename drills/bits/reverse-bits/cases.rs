const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> i32 {
    2 * draw.int(0..=n::MAX / 2)
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![Large::new("nearly every bit set", n::MAX - 2)]
}

fn valid(n: i32) -> Validity {
    require(n % 2 == 0, "n is even")
}

fn brute(n: i32) -> i32 {
    n.reverse_bits()
}
