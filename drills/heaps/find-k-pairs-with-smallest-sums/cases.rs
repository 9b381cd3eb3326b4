use std::collections::HashMap;
use std::ops::RangeInclusive;

/// Accepted code often compares two sums by subtracting them. Within any one of these ranges, that
/// does not overflow.
const RANGES: [RangeInclusive<i32>; 3] = [
    nums1::MIN / 2..=nums1::MAX / 2,
    0..=nums1::MAX,
    nums1::MIN..=0,
];

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>, i32) {
    let range = match draw.chance(0.5) {
        true => draw.pick(&RANGES),
        false => -20..=20,
    };
    let [first, second] = [(); 2].map(|()| draw.ascending_ints(1..=40, range.clone()));
    let most = (first.len() * second.len()).min(200) as i32;
    let k = draw.int_like(1..=most, |rng| {
        let (few, any) = (rng.int(1..=8), rng.int(1..=most));
        rng.pick(&[few, any, any, any, most])
    });
    (first, second, k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut sorted = |len: usize| {
        let mut values = rng.ints(len, RANGES[0].clone());
        values.sort_unstable();
        values
    };
    let most = k::MAX as usize;
    vec![
        Large::growing("as many pairs as values", [200, most], |len| {
            (sorted(len), sorted(len), len)
        })
        .exposes("every-pair-tried"),
        Large::new(
            "the longest lists",
            (sorted(nums1::MAX_LEN), sorted(nums2::MAX_LEN), most),
        ),
        Large::new("every pair is wanted", (sorted(4), sorted(most / 4), most)),
    ]
}

fn small_space() -> Vec<(Vec<i32>, Vec<i32>, usize)> {
    let mut lists = every_list(&[0, 1, 3], 3);
    lists.retain(|list| list.is_sorted());
    let mut inputs = Vec::new();
    for (first, second) in every_pair(&lists, &lists) {
        let ks = (2..=first.len() * second.len()).step_by(2);
        inputs.extend(ks.map(|k| (first.clone(), second.clone(), k)));
    }
    inputs
}

fn brute(first: Vec<i32>, second: Vec<i32>, k: usize) -> Option<Vec<(i32, i32)>> {
    (first.len() * second.len() <= 100_000).then(|| {
        let mut pairs = every_pair(&first, &second);
        pairs.sort_by_key(|(a, b)| a + b);
        pairs.truncate(k);
        pairs
    })
}

fn check(
    first: Vec<i32>,
    second: Vec<i32>,
    k: usize,
    expected: Vec<[i32; 2]>,
    got: Vec<[i32; 2]>,
) -> Validity {
    require(got.len() == k, "there are exactly k pairs")?;
    let copies = |list: &[i32], value: i32| {
        list.partition_point(|&it| it <= value) - list.partition_point(|&it| it < value)
    };
    let mut used = HashMap::new();
    for &[a, b] in &got {
        let choices = copies(&first, a) * copies(&second, b);
        require(
            choices > 0,
            "each pair is a value of nums1 followed by a value of nums2",
        )?;
        let count = used.entry([a, b]).or_insert(0);
        *count += 1;
        require(*count <= choices, "no choice of indices is used twice")?;
    }
    let sums = |pairs: &[[i32; 2]]| {
        let mut sums = Vec::from_iter(pairs.iter().map(|[a, b]| a + b));
        sums.sort_unstable();
        sums
    };
    require(sums(&got) == sums(&expected), "the sums are the k smallest")
}
