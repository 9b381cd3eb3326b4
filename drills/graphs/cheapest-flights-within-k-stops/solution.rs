impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        const FAR: i32 = 1_000_000_000;
        let mut least = vec![FAR; n as usize];
        least[src as usize] = 0;
        for _ in 0..=k {
            let before = least.clone();
            for flight in &flights {
                let (from, to) = (flight[0] as usize, flight[1] as usize);
                least[to] = least[to].min(before[from] + flight[2]);
            }
        }
        let price = least[dst as usize];
        if price == FAR { -1 } else { price }
    }
}
