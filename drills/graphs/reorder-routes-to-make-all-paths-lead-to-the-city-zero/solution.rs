impl Solution {
    pub fn min_reorder(n: i32, connections: Vec<Vec<i32>>) -> i32 {
        let mut graph = vec![Vec::new(); n as usize];
        for road in connections {
            let (a, b) = (road[0] as usize, road[1] as usize);
            // The search moves away from city 0, so going with a road means it points the wrong way.
            graph[a].push((b, 1));
            graph[b].push((a, 0));
        }

        let mut count = 0;
        let mut stack = vec![(0, None)];
        while let Some((city, parent)) = stack.pop() {
            for &(other, cost) in &graph[city] {
                if Some(other) != parent {
                    count += cost;
                    stack.push((other, Some(city)));
                }
            }
        }
        count
    }
}
