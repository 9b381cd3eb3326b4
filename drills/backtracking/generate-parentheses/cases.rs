const CASE_COUNT: usize = 200;
/// Larger answers are too long to show or to keep in the snapshot.
const SMALL: i32 = 6;

fn generate(draw: &mut Draw) -> i32 {
    draw.uniform_int(n::MIN..=SMALL)
}

fn small_space() -> Vec<i32> {
    (n::MIN..=SMALL).collect()
}

fn large(_: &mut Rng) -> Vec<Large> {
    Vec::from_iter((SMALL + 1..=n::MAX).map(|n| Large::new(&format!("{n} pairs"), n)))
}

/// Puts a new pair at every place in every shorter string.
fn brute(n: i32) -> Vec<String> {
    let mut all = vec![String::new()];
    for _ in 0..n {
        for text in std::mem::take(&mut all) {
            for at in 0..=text.len() {
                all.push([&text[..at], "()", &text[at..]].concat());
            }
        }
        all = without_repeats(all);
    }
    all
}
