fn generate(draw: &mut Draw) -> i32 {
    let most = draw.pick(&[100, num::MAX, num::MAX, num::MAX]);
    draw.uniform_int(num::MIN..=most)
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the longest numeral", 3888),
        Large::new("the greatest value", num::MAX),
    ]
}

/// Every choice of the last three digits.
fn small_space() -> Vec<i32> {
    (1..=1000).collect()
}

fn brute(num: usize) -> String {
    roman_numeral(num)
}
