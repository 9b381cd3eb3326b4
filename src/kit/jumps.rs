//! Lists that give the longest jump allowed from each index.

use std::ops::RangeInclusive;

use crate::drill::Large;
use crate::random::{Draw, Rng};

impl Draw {
    /// Mostly short jumps among zeros, often with a wall: an index that no jump gets past.
    pub fn jumps(&mut self, len: RangeInclusive<usize>, longest: i32) -> Vec<i32> {
        self.ints_like(len.clone(), 0..=longest, |rng| {
            let len = rng.len(len);
            let mut jumps = match rng.below(7) {
                0 => rng.patterned_ints(len, 0..=longest),
                1 => rng.ints(len, 1..=2),
                2 => rng.sparse_jumps(len),
                _ => (0..len).map(|_| rng.pick(&[0, 0, 1, 2, 2, 3, 5])).collect(),
            };
            if rng.chance(0.4) {
                let anywhere = rng.below(len);
                let wall = rng.pick(&[anywhere, anywhere, len.saturating_sub(2), len - 1]);
                for (index, jump) in jumps[..=wall].iter_mut().enumerate() {
                    *jump = (*jump).min((wall - index) as i32);
                }
            }
            jumps
        })
    }
}

impl Rng {
    /// All zeros except for a few indices, each of which jumps to the next or a little beyond. The
    /// last jumps 2^16, which is zero in a 16-bit integer.
    fn sparse_jumps(&mut self, len: usize) -> Vec<i32> {
        let mut stops = self.distinct(3, 0..=(len as i32 - 2).max(0));
        stops.sort_unstable();
        let (mut jumps, mut from) = (vec![0; len], 0);
        for to in stops {
            jumps[from as usize] = to - from + self.int(0..=1);
            from = to;
        }
        jumps[from as usize] = 1 << 16;
        jumps
    }

    /// The large cases of a drill whose only argument is a list of up to `most` jumps. The first
    /// exposes the `slow` mistake of trying every jump.
    pub fn large_jumps(&mut self, most: usize, slow: &str) -> Vec<Large> {
        // All but the last index can be reached, and the number of possible jumps is quadratic.
        let falling_short =
            |len: usize| Vec::from_iter((0..len).map(|index| (len - 2).saturating_sub(index)));
        vec![
            Large::growing(
                "long jumps that all fall just short",
                [300, most],
                falling_short,
            )
            .exposes(slow),
            Large::new("one step at a time", vec![1; most]),
            Large::new("a few long jumps over zeros", self.sparse_jumps(most)),
        ]
    }
}
