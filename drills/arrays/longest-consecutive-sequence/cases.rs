use crate::kit::prelude::*;

const LONGEST: usize = 100_000;
const MOST: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        if draw.chance(0.4) {
            return (draw.ints(0..=LONGEST, -MOST..=MOST),);
        }
        let crowded = |rng: &mut Rng| {
            let len = rng.len(0..=LONGEST);
            let width = len as i32 * rng.pick(&[1, 2, 3]) / 2;
            let low = rng.pick(&[0, 1, -width / 2, -MOST, MOST - width]);
            rng.ints(len, low..=low + width)
        };
        (draw.ints_like(0..=LONGEST, -MOST..=MOST, crowded),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let mut shuffled = |mut nums: Vec<i32>| {
            rng.shuffle(&mut nums);
            (nums,)
        };
        vec![
            Large::growing("one long run", [3000, LONGEST], |len| {
                shuffled((0..len as i32).collect())
            })
            .exposes("runs-walked-again"),
            Large::growing(
                "a run whose ends are repeated many times",
                [1000, 30_000],
                |len| {
                    let third = len / 3;
                    let run: Vec<i32> = (0..third as i32).collect();
                    shuffled([run, vec![0; third], vec![third as i32; third]].concat())
                },
            )
            .exposes("runs-walked-again"),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the length of nums", nums.len(), 0..=LONGEST)?;
        all_within("a value", &nums, -MOST..=MOST)
    }

    fn brute((mut nums,): Self::Args) -> Option<i32> {
        nums.sort_unstable();
        nums.dedup();
        let runs = nums.chunk_by(|a, b| a + 1 == *b);
        Some(runs.map(<[i32]>::len).max().unwrap_or(0) as i32)
    }
}
