impl Solution {
    pub fn job_scheduling(start_time: Vec<i32>, end_time: Vec<i32>, profit: Vec<i32>) -> i32 {
        let n = profit.len();
        let mut jobs: Vec<[i32; 3]> = (0..n)
            .map(|i| [end_time[i], start_time[i], profit[i]])
            .collect();
        jobs.sort_unstable();
        let mut best = vec![0; n + 1];
        for (i, &[_, start, pay]) in jobs.iter().enumerate() {
            let fitting = jobs.partition_point(|job| job[0] <= start);
            best[i + 1] = i32::max(best[i], best[fitting] + pay);
        }
        best[n]
    }
}
