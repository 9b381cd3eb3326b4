impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        const MOD: i64 = 1_000_000_007;
        // `gap` counts the boards that lack their top right cell. As many lack the bottom one.
        let (mut shorter, mut full, mut gap) = (1, 1, 0);
        for _ in 2..=n {
            let next = (full + shorter + 2 * gap) % MOD;
            (shorter, full, gap) = (full, next, (gap + shorter) % MOD);
        }
        full as i32
    }
}
