/// Calls come in runs, so that several numbers are back at once. Most of those are near the numbers
/// removed so far, and the last run shows what the set then holds.
fn generate(draw: &mut Draw) -> CallArgs<i32> {
    let mut popped = 0;
    let runs = draw.vec(1..=20, |draw| {
        let pops = draw.uniform_int(0..=5);
        popped += pops;
        let mut run = vec![None; pops as usize];
        let near = draw.pick(&[3, popped / 2 + 1, popped + 2]);
        for _ in 0..draw.uniform_int(0..=4) {
            run.push(Some(if draw.chance(0.1) {
                draw.int(num::RANGE)
            } else {
                draw.uniform_int(1..=near)
            }));
        }
        run
    });
    let last = vec![None; draw.uniform_int(1..=6) as usize];
    set_calls([runs.concat(), last].concat())
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("only removals", set_calls(vec![None; calls::MAX_LEN])),
        Large::new("many numbers come back", out_and_back(rng, calls::MAX_LEN)),
    ]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("many calls", [60, 30_000], |count| out_and_back(rng, count))
            .exposes("searches-for-the-smallest"),
    ]
}

/// Keeps a flag for every number that the calls could reach.
fn brute(_: Vec<String>, lists: Vec<Vec<usize>>) -> Vec<Option<usize>> {
    let mut is_member = vec![true; lists.len() + num::MAX as usize];
    let mut answers = vec![None];
    for list in &lists[1..] {
        if let Some(&num) = list.first() {
            is_member[num] = true;
            answers.push(None);
        } else {
            let smallest = (1..is_member.len()).find(|&num| is_member[num]);
            is_member[smallest.unwrap_or_default()] = false;
            answers.push(smallest);
        }
    }
    answers
}

/// Removes a third as many numbers as there are calls, adds them back shuffled, and removes them again.
fn out_and_back(rng: &mut Rng, count: usize) -> CallArgs<i32> {
    let third = count / 3;
    let back = rng.distinct(third, 1..=third as i32).into_iter().map(Some);
    set_calls(
        [
            vec![None; third],
            back.collect(),
            vec![None; count - 2 * third],
        ]
        .concat(),
    )
}

/// A number is added back, and `None` removes the smallest.
fn set_calls(steps: Vec<Option<i32>>) -> CallArgs<i32> {
    let calls = steps.into_iter().map(|step| match step {
        Some(num) => ("addBack", vec![num]),
        None => ("popSmallest", Vec::new()),
    });
    call_args("SmallestInfiniteSet", Vec::new(), calls.collect())
}
