impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (i, &today) in temperatures.iter().enumerate() {
            while let Some(day) = waiting.pop_if(|day| temperatures[*day] < today) {
                waits[day] = (i - day) as i32;
            }
            waiting.push(i);
        }
        waits
    }
}
