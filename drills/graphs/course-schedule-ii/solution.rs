impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let n = num_courses as usize;
        let mut unlocks = vec![Vec::new(); n];
        let mut waiting = vec![0; n];
        for pair in prerequisites {
            unlocks[pair[1] as usize].push(pair[0]);
            waiting[pair[0] as usize] += 1;
        }
        let mut order: Vec<i32> = (0..num_courses)
            .filter(|&course| waiting[course as usize] == 0)
            .collect();
        let mut taken = 0;
        while taken < order.len() {
            for &course in &unlocks[order[taken] as usize] {
                waiting[course as usize] -= 1;
                if waiting[course as usize] == 0 {
                    order.push(course);
                }
            }
            taken += 1;
        }
        if taken == n { order } else { Vec::new() }
    }
}
