use crate::kit::prelude::*;

const CALLS: usize = 50_000;
const BOUND: i32 = 100_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<String>, Vec<Vec<i32>>);
    type Answer = Vec<Option<f64>>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let nums = draw.ints(1..=200, -BOUND..=BOUND);
        let last = nums.len() - 1;
        script(&nums, |index| {
            draw.pick(&[0, 0, 1, 1, 1, 2])
                .max(usize::from(index == last))
        })
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let falling: Vec<i32> = (1..CALLS as i32).rev().collect();
        vec![
            Large::growing("a question after each number", [800, CALLS / 2], |len| {
                script(&rng.ints(len, -BOUND..=BOUND), |_| 1)
            })
            .exposes("sorts-for-each-call"),
            Large::new(
                "falling numbers, then one question",
                script(&falling, |index| usize::from(index + 1 == falling.len())),
            ),
        ]
    }

    fn valid((calls, lists): Self::Args) -> Validity {
        within("the number of calls", calls.len() - 1, 0..=CALLS)?;
        require(
            calls.get(1).is_none_or(|call| call == "addNum"),
            "a number is added first",
        )?;
        all_within("a number", lists.iter().flatten(), -BOUND..=BOUND)
    }

    fn brute((calls, lists): Self::Args) -> Option<Self::Answer> {
        let mut nums: Vec<i32> = Vec::new();
        let answers = calls.iter().zip(lists).map(|(call, list)| {
            nums.extend(list);
            nums.sort_unstable();
            let len = nums.len();
            (call == "findMedian").then(|| f64::from(nums[(len - 1) / 2] + nums[len / 2]) / 2.0)
        });
        Some(answers.collect())
    }
}

/// Adds each number, and then asks for the median as often as `questions` says for its index.
fn script(nums: &[i32], mut questions: impl FnMut(usize) -> usize) -> <Cases as Spec>::Args {
    let mut calls = vec![("MedianFinder".to_owned(), Vec::new())];
    for (index, &num) in nums.iter().enumerate() {
        calls.push(("addNum".to_owned(), vec![num]));
        calls.extend(vec![
            ("findMedian".to_owned(), Vec::new());
            questions(index)
        ]);
    }
    calls.into_iter().unzip()
}
