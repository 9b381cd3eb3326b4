use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = bool;

    fn generate(draw: &mut Draw) -> Self::Args {
        let most = draw.pick(&[9, 9, 20, 20, 60, 300, 10_000]);
        let nums = draw.ints(1..=if most > 60 { 20 } else { 100 }, 1..=most);
        let target = draw.int_like(0..=10_000, |rng| {
            let subset: i32 = nums.iter().filter(|_| rng.chance(0.5)).sum();
            let (extra, total) = (rng.pick(&nums), nums.iter().sum::<i32>());
            rng.pick(&[
                subset,
                subset + 1,
                subset + extra,
                subset + extra,
                total - 1,
                total + extra,
            ])
        });
        (nums, target)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let mut even: Vec<i32> = (0..100).map(|_| 2 * rng.int(20..=200)).collect();
        let impossible = Large::new("even values and an odd target", (&even, 9_999));
        even[50] = 101;
        vec![
            impossible.exposes("every-subset-tried"),
            Large::new("one odd value makes it possible", (even, 9_999)),
        ]
    }

    fn valid((nums, target): Self::Args) -> Validity {
        within("the number of values", nums.len(), 1..=100)?;
        all_within("a value", &nums, 1..=10_000)?;
        within("the target", target, 0..=10_000)
    }

    fn brute((nums, target): Self::Args) -> Option<bool> {
        let sum = |set: u32| {
            (0..nums.len())
                .filter(|i| set >> i & 1 == 1)
                .map(|i| nums[i])
                .sum::<i32>()
        };
        (nums.len() <= 10).then(|| (0..1 << nums.len()).any(|set| sum(set) == target))
    }
}
