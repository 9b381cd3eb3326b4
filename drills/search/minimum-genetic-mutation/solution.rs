use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, bank: Vec<String>) -> i32 {
        let mut unseen: HashSet<String> = bank.into_iter().collect();
        unseen.remove(&start_gene);
        let mut queue = VecDeque::from([(start_gene, 0)]);
        while let Some((gene, count)) = queue.pop_front() {
            if gene == end_gene {
                return count;
            }
            for i in 0..gene.len() {
                for letter in ['A', 'C', 'G', 'T'] {
                    let mutated = format!("{}{letter}{}", &gene[..i], &gene[i + 1..]);
                    if unseen.remove(&mutated) {
                        queue.push_back((mutated, count + 1));
                    }
                }
            }
        }
        -1
    }
}
