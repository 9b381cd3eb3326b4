const MOST_REPEATS: usize = 4;
const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let k = draw.int_like(k::RANGE, |rng| {
        rng.pick(&[1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5])
    });
    let proposed = draw.ints_like(nums::LEN, nums::RANGE, |rng| {
        if k > 2 && rng.chance(0.12) {
            return one_group_too_many(rng, k);
        }
        let mut nums = equal_groups(rng, k as usize);
        let (from, to) = (rng.below(nums.len()), rng.below(nums.len()));
        // Moving a little keeps the total divisible, and often spoils the groups.
        let moved = rng.int(1..=5).min(nums[from] - 1);
        match rng.below(8) {
            0..=4 => {
                nums[from] -= moved;
                nums[to] += moved;
            }
            5 => nums.push(1),
            _ => {}
        }
        rng.shuffle(&mut nums);
        nums
    });
    let mut nums = Vec::new();
    for num in proposed {
        if occurrences(&nums, num) < MOST_REPEATS {
            nums.push(num);
        }
    }
    let k = k.min(nums.len() as i32);
    (nums, k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut pairs: Vec<i32> = rng.distinct(8, 1..=nums::MAX / 2);
    pairs.extend(pairs.clone().iter().map(|num| nums::MAX + 1 - num));
    rng.shuffle(&mut pairs);
    let mut run: Vec<i32> = (1..=nums::MAX_LEN as i32).collect();
    rng.shuffle(&mut run);
    // Each of the five groups needs an odd sum, and only one item is odd.
    let parity = [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 35];
    // All are even, and half of their total is odd. The small ones fit into a group in any order.
    let evens = [
        4, 800, 8, 12, 200, 16, 20, 1002, 24, 28, 600, 32, 36, 400, 40, 1000,
    ];
    // Several groups can be filled in a great many orders before the rest prove impossible.
    let small_parts = [3, 3, 10, 2, 6, 5, 10, 6, 8, 3, 2, 1, 6, 10, 7, 2];
    vec![
        Large::new("eight pairs", (pairs, 8)).exposes("every-grouping-tried"),
        Large::new("consecutive values in four groups", (run, 4)).exposes("every-grouping-tried"),
        Large::new("many near misses", (parity, 5)).exposes("every-grouping-tried"),
        Large::new("no two equal halves", (evens, 2)).exposes("every-grouping-tried"),
        Large::new("many ways to fill all but one group", (small_parts, 6))
            .exposes("every-grouping-tried"),
    ]
}

fn valid(nums: Vec<i32>, _: i32) -> Validity {
    require(
        nums.iter()
            .all(|&num| occurrences(&nums, num) <= MOST_REPEATS),
        "no value occurs more than 4 times",
    )
}

fn brute(nums: Vec<i32>, k: i32) -> bool {
    let share = nums.iter().sum::<i32>() / k;
    fills(&nums, &mut vec![share; k as usize])
}

/// One sum, cut at random places in `k` ways, into ten items at most.
fn equal_groups(rng: &mut Rng, k: usize) -> Vec<i32> {
    let most = rng.pick(&[6, 12, 20, 20, 40, nums::MAX - 3]);
    let (sum, most_cuts) = (rng.int(most / 2..=most), (10 / k - 1).min(3));
    let mut nums = Vec::new();
    for _ in 0..k {
        let count = rng.below(most_cuts + 1).max(rng.below(most_cuts + 1));
        let mut cuts = rng.distinct(count, 1..=sum - 1);
        cuts.extend([0, sum]);
        cuts.sort_unstable();
        nums.extend(cuts.windows(2).map(|pair| pair[1] - pair[0]));
    }
    nums
}

/// `k + 1` groups of a sum below `k`, which is also the total over `k`, rounded down.
fn one_group_too_many(rng: &mut Rng, k: i32) -> Vec<i32> {
    let sum = rng.int(2..=k - 1);
    let cuts = rng.ints(k as usize + 1, 0..=sum - 1);
    let parts = cuts.into_iter().flat_map(|cut| [cut, sum - cut]);
    let mut nums: Vec<i32> = parts.filter(|&part| part > 0).collect();
    rng.shuffle(&mut nums);
    nums
}

fn occurrences(nums: &[i32], value: i32) -> usize {
    nums.iter().filter(|&&num| num == value).count()
}

/// Tries each item in each group that has room for it.
fn fills(nums: &[i32], room: &mut [i32]) -> bool {
    let Some((&num, rest)) = nums.split_first() else {
        return room.iter().all(|&left| left == 0);
    };
    (0..room.len()).any(|group| {
        room[group] -= num;
        let done = room[group] >= 0 && fills(rest, room);
        room[group] += num;
        done
    })
}

/// The pairs can fill their groups in any order before the last two groups prove impossible.
fn past_limits(_: &mut Rng) -> Vec<Large> {
    let pairs_and_four_more = |len: usize| {
        let pairs = (1..len as i32 / 2 - 1).flat_map(|small| [small, 1000 - small]);
        (Vec::from_iter(pairs.chain([480, 485, 490, 545])), len / 2)
    };
    vec![
        Large::past_limits(
            "many pairs, and four values that make none",
            [8, 20],
            pairs_and_four_more,
        )
        .work_of(|n| n * n.exp2())
        .exposes("every-grouping-tried"),
    ]
}
