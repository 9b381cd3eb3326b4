impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let mut merged = [0; 3];
        for triplet in triplets {
            if (0..3).all(|i| triplet[i] <= target[i]) {
                merged = [0, 1, 2].map(|i| triplet[i].max(merged[i]));
            }
        }
        target == merged
    }
}
