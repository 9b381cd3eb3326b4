fn generate(draw: &mut Draw) -> CallArgs<i32> {
    let nums = draw.ints(1..=200, num::RANGE);
    let last = nums.len() - 1;
    add_and_ask(&nums, |index| {
        draw.pick(&[0, 0, 1, 1, 1, 2])
            .max(usize::from(index == last))
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let falling: Vec<i32> = (1..calls::MAX_LEN as i32).rev().collect();
    let alternating = |len: usize| add_and_ask(&rng.ints(len, num::RANGE), |_| 1);
    vec![
        Large::growing(
            "a question after each number",
            [800, calls::MAX_LEN / 2],
            alternating,
        )
        .exposes("sorts-for-each-call"),
        Large::new(
            "falling numbers, then one question",
            add_and_ask(&falling, |index| usize::from(index + 1 == falling.len())),
        ),
    ]
}

fn valid(calls: Vec<String>, _: Vec<Vec<i32>>) -> Validity {
    require(
        calls.get(1).is_none_or(|call| call == "addNum"),
        "a number is added first",
    )
}

fn brute(calls: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Option<f64>> {
    let mut nums: Vec<i32> = Vec::new();
    let answers = calls.iter().zip(lists).map(|(call, list)| {
        nums.extend(list);
        nums.sort_unstable();
        let len = nums.len();
        (call == "findMedian").then(|| f64::from(nums[(len - 1) / 2] + nums[len / 2]) / 2.0)
    });
    answers.collect()
}

/// Adds each number, and then asks for the median as often as `questions` says for its index.
fn add_and_ask(nums: &[i32], mut questions: impl FnMut(usize) -> usize) -> CallArgs<i32> {
    let mut calls = Vec::new();
    for (index, &num) in nums.iter().enumerate() {
        calls.push(("addNum", vec![num]));
        calls.extend(vec![("findMedian", Vec::new()); questions(index)]);
    }
    call_args("MedianFinder", Vec::new(), calls)
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("very many falling numbers", [30, 100_000], |len| {
            add_and_ask(&Vec::from_iter((0..len as i32).rev()), |index| {
                usize::from(index % 16 == 0)
            })
        })
        .work_of(|n| n),
    ]
}
