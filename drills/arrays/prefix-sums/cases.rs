use crate::kit::prelude::*;

const LONGEST: usize = 20_000;
const MOST: i32 = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, Vec<[i32; 2]>);
    type Answer = Vec<i32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let nums = draw.ints(1..=LONGEST, -MOST..=MOST);
        let end = nums.len() as i32 - 1;
        let ranges = draw.vec(1..=20, |draw| {
            let (a, b) = (draw.int(0..=end), draw.int(0..=end));
            [a.min(b), a.max(b)]
        });
        (nums, ranges)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let long_ranges = |len: usize| {
            let (end, third) = (len as i32 - 1, len as i32 / 3);
            let range = |_| [rng.int(0..=third), rng.int(end - third..=end)];
            let ranges: Vec<[i32; 2]> = (0..len).map(range).collect();
            (rng.ints(len, -1000..=MOST), ranges)
        };
        let last = LONGEST - 1;
        let all = |value: i32| (vec![value; LONGEST], [[0, last], [1, last], [last, last]]);
        vec![
            Large::growing("many long ranges", [600, LONGEST], long_ranges)
                .exposes("each-range-added-up"),
            Large::new("the highest sums", all(MOST)),
            Large::new("the lowest sums", all(-MOST)),
        ]
    }

    fn valid((nums, ranges): Self::Args) -> Validity {
        within("the length of nums", nums.len(), 1..=LONGEST)?;
        all_within("a value", &nums, -MOST..=MOST)?;
        within("the number of ranges", ranges.len(), 1..=LONGEST)?;
        let end = nums.len() as i32 - 1;
        ranges.iter().try_for_each(|&[first, last]| {
            within("the start of a range", first, 0..=end)?;
            within("the end of a range", last, first..=end)
        })
    }

    fn brute((nums, ranges): Self::Args) -> Option<Vec<i32>> {
        let sum =
            |[first, last]: [i32; 2]| nums[first as usize..=last as usize].iter().sum::<i32>();
        Some(ranges.into_iter().map(sum).collect())
    }
}
