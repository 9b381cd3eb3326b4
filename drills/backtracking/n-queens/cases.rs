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
    Vec::from_iter((SMALL + 1..=n::MAX).map(|n| Large::new(&format!("{n} queens"), n)))
}

fn brute(n: usize) -> Vec<Vec<String>> {
    let row = |&col: &usize| ".".repeat(col) + "Q" + &".".repeat(n - 1 - col);
    Vec::from_iter(
        queen_placements(n)
            .iter()
            .map(|cols| cols.iter().map(row).collect()),
    )
}
