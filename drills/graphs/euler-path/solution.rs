impl Solution {
    pub fn walk_every_edge(mut graph: Vec<Vec<i32>>, start: i32) -> Vec<i32> {
        let (mut stack, mut walk) = (vec![start], Vec::new());
        while let Some(&node) = stack.last() {
            match graph[node as usize].pop() {
                Some(next) => stack.push(next),
                None => walk.extend(stack.pop()),
            }
        }
        walk.reverse();
        walk
    }
}
