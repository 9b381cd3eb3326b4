/// Takes the shape of a heap, and writes the values into it from left to right.
fn brute(nums: Vec<i32>) -> Tree {
    let mut tree = Tree::complete(nums.clone());
    for (at, node) in tree.in_order().into_iter().enumerate() {
        tree.values[node] = nums[at];
    }
    tree
}

fn check(nums: Vec<i32>, _: Tree, got: Tree) -> Validity {
    require(
        got.values_in_order() == nums,
        "the tree's values from left to right are `nums`",
    )?;
    // A tree that was read from level order numbers each child after its parent.
    let mut heights = vec![0_usize; nums.len()];
    for node in (0..nums.len()).rev() {
        let left = got.left[node].map_or(0, |child| heights[child]);
        let right = got.right[node].map_or(0, |child| heights[child]);
        require(
            left.abs_diff(right) <= 1,
            "the heights of every node's subtrees differ by at most 1",
        )?;
        heights[node] = 1 + left.max(right);
    }
    Ok(())
}
