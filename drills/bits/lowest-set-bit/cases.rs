const CASE_COUNT: usize = 200;

fn large(_: &mut Rng) -> Vec<Large> {
    vec![Large::new("every bit set", n::MAX)]
}

fn brute(n: i32) -> Vec<i32> {
    let powers = (0..31).map(|exponent| 2_i32.pow(exponent));
    powers.filter(|power| n / power % 2 == 1).collect()
}
