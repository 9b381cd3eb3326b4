fn generate(draw: &mut Draw) -> CallArgs<i32> {
    let greatest = draw.pick(&[2, 4, val::MAX]);
    draw.push_pop_calls("FreqStack", &[], 80, val::MIN..=greatest)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let most = calls::MAX_LEN / 2;
    let mut build = |len: usize, greatest: usize| {
        push_all_then("FreqStack", rng.ints(len, 0..=greatest as i32), &["pop"])
    };
    vec![
        Large::growing("many different values", [200, most], |len| build(len, len))
            .exposes("scans-for-the-most-frequent"),
        Large::new("many copies of a few values", build(most, 2)),
    ]
}

fn valid(names: Vec<String>, _: Vec<Vec<i32>>) -> Validity {
    never_reads_when_empty(&names)
}

fn brute(names: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Option<i32>> {
    let (mut held, mut answers) = (Vec::<i32>::new(), Vec::new());
    for (name, list) in names.iter().zip(lists) {
        held.extend(list);
        // Of equal maximums, this takes the last.
        let copies = |&at: &usize| held.iter().filter(|&&it| it == held[at]).count();
        let best = (0..held.len()).max_by_key(copies).filter(|_| name == "pop");
        answers.push(best.map(|at| held.remove(at)));
    }
    answers
}
