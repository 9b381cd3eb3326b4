fn generate(draw: &mut Draw) -> i32 {
    draw.int_like(n::RANGE, |rng| {
        if rng.chance(0.1) {
            // The squares add up to 7, the only happy digit but 1.
            let mut digits = [1, 1, 1, 2, 0, 0, 0, 0];
            rng.shuffle(&mut digits);
            return digit_text(&digits).parse().unwrap_or(7);
        }
        let wanted = rng.chance(0.45);
        loop {
            let n = (rng.int(n::RANGE) >> rng.below(28)).max(1);
            if brute(n) == wanted {
                return n;
            }
        }
    })
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the greatest number", n::MAX),
        Large::new("the greatest sum of squares", 1_999_999_999),
    ]
}

/// Every number that is not happy reaches the one cycle, which has 4 in it.
fn brute(mut n: i32) -> bool {
    while n != 1 && n != 4 {
        n = n
            .to_string()
            .bytes()
            .map(|digit| i32::from(digit - b'0').pow(2))
            .sum();
    }
    n == 1
}
