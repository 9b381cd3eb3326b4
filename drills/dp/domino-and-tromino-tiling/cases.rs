const MODULUS: u64 = 1_000_000_007;
/// Each tile as cells of two columns: bits 0 and 1 are the left one, and bits 2 and 3 the right.
const TILES: [usize; 7] = [0b0011, 0b0101, 0b1010, 0b0111, 0b1011, 0b1101, 0b1110];

fn generate(draw: &mut Draw) -> i32 {
    draw.int_like(n::RANGE, |rng| {
        rng.len(1..=n::MAX as usize) as i32 + rng.pick(&[0, 0, 10, 30])
    })
}

fn small_space() -> Vec<i32> {
    (n::MIN..=60).collect()
}

/// Growth is measured within the limits, where numbers that are reduced only at the end stay short.
fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("the longest board", [20, n::MAX as usize], |n| n)
            .work_of(|n| n)
            .exposes("earlier-counts-added-again"),
        Large::new("one column fewer", n::MAX - 1),
    ]
}

/// Fills each column with every set of tiles that fits, so that it relies on no recurrence.
fn brute(n: usize) -> u64 {
    fn fill(covered: usize, ways: u64, next: &mut [u64; 4]) {
        let Some(empty) = [1, 2].into_iter().find(|cell| covered & cell == 0) else {
            next[covered >> 2] = (next[covered >> 2] + ways) % MODULUS;
            return;
        };
        for tile in TILES {
            if tile & empty != 0 && tile & covered == 0 {
                fill(covered | tile, ways, next);
            }
        }
    }

    let mut counts = [1, 0, 0, 0];
    for _ in 0..n {
        for (covered, ways) in std::mem::take(&mut counts).into_iter().enumerate() {
            fill(covered, ways, &mut counts);
        }
    }
    counts[0]
}
