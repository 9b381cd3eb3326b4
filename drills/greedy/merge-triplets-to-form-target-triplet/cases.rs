fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<i32>) {
    let target = draw.ints(3..=3, a::RANGE);
    let triplets = draw.vec(1..=16, |draw| {
        let mut triplet = target.clone();
        for value in &mut triplet {
            *value = (*value + draw.pick(&[0, 0, 0, -1, -1, -2, -9, 1, 5])).clamp(a::MIN, a::MAX);
        }
        triplet
    });
    (triplets, target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut scattered = rng.matrix(triplets::MAX_LEN, 3, 1..=8);
    scattered[0][0] = 9;
    scattered[triplets::MAX_LEN / 2][1] = 9;
    scattered[triplets::MAX_LEN - 1][2] = 9;
    vec![
        Large::new("three triplets far apart", (scattered, vec![9; 3])),
        Large::growing("a target just out of reach", [1000, 30_000], |len| {
            (rng.matrix(len, 3, a::MIN..=a::MAX - 1), vec![a::MAX; 3])
        }),
    ]
}

/// One triplet for each position is enough, so this tries every three.
fn brute(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
    for x in &triplets {
        for y in &triplets {
            for z in &triplets {
                if (0..3).all(|i| x[i].max(y[i]).max(z[i]) == target[i]) {
                    return true;
                }
            }
        }
    }
    false
}
