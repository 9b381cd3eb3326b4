use crate::kit::prelude::*;

const MOST: usize = 100_000;
const BOUND: i32 = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, usize);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let mut nums = draw.ints(1..=MOST, -BOUND..=BOUND);
        let len = nums.len() as i32;
        let echoes = draw.ints(0..=20, 0..=len - 1);
        for index in echoes {
            nums.push(nums[index as usize]);
        }
        let k = draw.pick(&clear_cuts(&nums));
        (nums, k)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let half_twice = |kinds: usize| {
            let mut nums = rng.distinct(kinds, -BOUND..=BOUND);
            nums.extend_from_within(..kinds / 2);
            rng.shuffle(&mut nums);
            (nums, kinds / 2)
        };
        let many = Large::growing("many different values", [600, 20_000], half_twice);
        let nums = rng.ints(MOST, -50..=50);
        let cuts = clear_cuts(&nums);
        // Its count is just past 16 bits, so one that wraps round falls below the others.
        let mut lopsided = vec![BOUND; 66_000];
        lopsided.extend(rng.ints(4000, -1..=1));
        rng.shuffle(&mut lopsided);
        vec![
            many.exposes("counts-by-scanning"),
            Large::new("the most values", (nums, cuts[cuts.len() / 2])),
            Large::new("one value nearly throughout", (lopsided, 1)),
        ]
    }

    fn valid((nums, k): Self::Args) -> Validity {
        within("the number of values", nums.len(), 1..=MOST)?;
        all_within("a value", &nums, -BOUND..=BOUND)?;
        require(
            clear_cuts(&nums).contains(&k),
            "exactly one set of k values is the most frequent",
        )
    }

    fn brute((nums, k): Self::Args) -> Option<Self::Answer> {
        Some(ranking(&nums)[..k].iter().map(|&(_, num)| num).collect())
    }
}

/// Each count with its value, the commonest first.
fn ranking(nums: &[i32]) -> Vec<(usize, i32)> {
    let mut sorted = nums.to_vec();
    sorted.sort_unstable();
    let runs = sorted.chunk_by(|a, b| a == b);
    let mut ranking: Vec<_> = runs.map(|run| (run.len(), run[0])).collect();
    ranking.sort_unstable_by(|a, b| b.cmp(a));
    ranking
}

/// Each k that splits no tie.
fn clear_cuts(nums: &[i32]) -> Vec<usize> {
    let ranking = ranking(nums);
    let is_clear = |&k: &usize| ranking.get(k).is_none_or(|next| next.0 < ranking[k - 1].0);
    (1..=ranking.len()).filter(is_clear).collect()
}
