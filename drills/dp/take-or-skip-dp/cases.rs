fn generate(draw: &mut Draw) -> Vec<bool> {
    let broken = draw.unrecorded(|rng| rng.pick(&[0.1, 0.3, 0.3, 0.6]));
    draw.vec(usable::LEN, |draw| !draw.chance(broken))
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("every seat is usable", [20, usable::MAX_LEN], |seats| {
            vec![true; seats]
        })
        .work(2)
        .exposes("every-set-tried"),
        Large::new(
            "every third seat is broken",
            Vec::from_iter((0..usable::MAX_LEN).map(|seat| seat % 3 != 2)),
        ),
    ]
}

fn brute(usable: Vec<bool>) -> Option<i32> {
    let broken = usable
        .iter()
        .fold(0_u64, |mask, &usable| mask << 1 | u64::from(!usable));
    let allowed = |set: &u64| set & (broken | set << 1) == 0;
    (usable.len() <= 14).then(|| (0..1 << usable.len()).filter(allowed).count() as i32)
}
