use std::collections::VecDeque;

fn generate(draw: &mut Draw) -> CallArgs<i32> {
    let values = draw.unrecorded(|rng| {
        let len = rng.len(2..=150);
        rng.patterned_ints(len, value::RANGE)
    });
    let (mut calls, mut held) = (Vec::new(), 0);
    draw.vec_like(
        1..=calls::MAX_LEN / 10,
        |_| values,
        |draw, wanted| {
            calls.push(("push", vec![draw.record_int(value::RANGE, wanted)]));
            held += 1;
            let pops = draw.pick(&[0, 0, 0, 0, 1, 1, 2, 3]);
            if draw.chance(0.5) {
                calls.push(("peekMax", vec![]));
            }
            for _ in 0..held.min(pops) {
                calls.push(("pop", vec![]));
                held -= 1;
                if held > 0 {
                    calls.push(("peekMax", vec![]));
                }
            }
        },
    );
    if held > 0 && calls.last().is_some_and(|call| call.0 == "push") {
        calls.push(("peekMax", vec![]));
    }
    call_args("MaxQueue", Vec::new(), calls)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let falling = |len: usize| {
        let pushes = (0..len as i32).rev().map(|value| ("push", vec![value]));
        let draining = (0..len).flat_map(|_| [("peekMax", vec![]), ("pop", vec![])]);
        call_args("MaxQueue", Vec::new(), pushes.chain(draining).collect())
    };
    vec![
        Large::growing(
            "a long fall, popped one by one",
            [500, calls::MAX_LEN / 3],
            falling,
        )
        .exposes("scans-for-the-maximum"),
    ]
}

fn valid(names: Vec<String>, _: Vec<Vec<i32>>) -> Validity {
    let mut held = 0;
    for name in &names[1..] {
        require(
            name == "push" || held > 0,
            "only push is called on an empty queue",
        )?;
        held += i32::from(name == "push") - i32::from(name == "pop");
    }
    Ok(())
}

fn brute(names: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Option<i32>> {
    let mut held = VecDeque::<i32>::new();
    let answers = names.iter().zip(lists).map(|(name, list)| {
        held.extend(list);
        if name == "pop" {
            held.pop_front();
        }
        held.iter().copied().max().filter(|_| name == "peekMax")
    });
    answers.collect()
}
