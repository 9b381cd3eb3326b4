fn large(rng: &mut Rng) -> Vec<Large> {
    let most = ratings::MAX_LEN;
    vec![
        Large::growing("one long descent", [600, most], |len| {
            Vec::from_iter((0..len as i32).rev())
        })
        .exposes("repeated-until-settled"),
        Large::new("one long rise", Vec::from_iter(0..most as i32)),
        Large::new("random ratings", rng.ints(most, ratings::RANGE)),
    ]
}

/// Serves the children from the lowest rating up.
fn brute(ratings: Vec<i32>) -> i32 {
    let mut candies = vec![0; ratings.len()];
    let mut levels = ratings.clone();
    levels.sort_unstable();
    for level in levels {
        for at in (0..ratings.len()).filter(|&at| ratings[at] == level) {
            candies[at] = 1;
            for beside in [at.saturating_sub(1), (at + 1).min(ratings.len() - 1)] {
                if ratings[beside] < level {
                    candies[at] = candies[at].max(candies[beside] + 1);
                }
            }
        }
    }
    candies.iter().sum()
}
