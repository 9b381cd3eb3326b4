impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let n = num_courses as usize;
        let mut unlocks = vec![Vec::new(); n];
        let mut waiting = vec![0; n];
        for pair in prerequisites {
            let (course, needed) = (pair[0] as usize, pair[1] as usize);
            unlocks[needed].push(course);
            waiting[course] += 1;
        }
        let mut ready: Vec<usize> = (0..n).filter(|&course| waiting[course] == 0).collect();
        let mut taken = 0;
        while let Some(course) = ready.pop() {
            taken += 1;
            for &next in &unlocks[course] {
                waiting[next] -= 1;
                if waiting[next] == 0 {
                    ready.push(next);
                }
            }
        }
        taken == n
    }
}
