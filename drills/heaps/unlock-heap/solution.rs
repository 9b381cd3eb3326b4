use std::collections::BinaryHeap;

impl Solution {
    pub fn best_jobs(mut jobs: Vec<Vec<i32>>, days: i32) -> Vec<i32> {
        jobs.sort_unstable_by_key(|job| job[0]);
        let (mut heap, mut taken, mut opened) = (BinaryHeap::new(), Vec::new(), 0);
        for day in 0..days {
            while opened < jobs.len() && jobs[opened][0] <= day {
                heap.push(jobs[opened][1]);
                opened += 1;
            }
            taken.push(heap.pop().unwrap_or(-1));
        }
        taken
    }
}
