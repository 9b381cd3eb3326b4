use crate::kit::prelude::*;

const LONGEST: usize = 20_000;
const MOST: i32 = 100_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let shortest = draw.pick(&[1, 3, 3, 5]);
        (draw.ints(shortest..=LONGEST, 0..=MOST),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let mut basin = vec![0; LONGEST];
        (basin[0], basin[LONGEST - 1]) = (MOST, MOST);
        let rough = |len: usize| (rng.ints(len, 0..=MOST),);
        vec![
            Large::growing("many bars of any height", [600, LONGEST], rough)
                .exposes("walls-rescanned"),
            Large::new("the largest pool", (basin,)),
        ]
    }

    fn valid((height,): Self::Args) -> Validity {
        within("the length of height", height.len(), 1..=LONGEST)?;
        all_within("a value", &height, 0..=MOST)
    }

    fn brute((height,): Self::Args) -> Option<i32> {
        // Slice by slice: water fills the gaps between the outermost bars that reach the slice.
        let mut levels = height.clone();
        levels.sort_unstable();
        levels.dedup();
        let mut water = 0;
        for slice in levels.windows(2) {
            let first = height.iter().position(|&bar| bar >= slice[1])?;
            let last = height.iter().rposition(|&bar| bar >= slice[1])?;
            let gaps = height[first..last].iter().filter(|&&bar| bar < slice[1]);
            water += gaps.count() as i32 * (slice[1] - slice[0]);
        }
        Some(water)
    }
}
