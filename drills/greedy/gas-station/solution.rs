impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank, mut total) = (0, 0, 0);
        for i in 0..gas.len() {
            let gain = gas[i] - cost[i];
            total += gain;
            tank += gain;
            if tank < 0 {
                (start, tank) = (i as i32 + 1, 0);
            }
        }
        if total >= 0 { start } else { -1 }
    }
}
