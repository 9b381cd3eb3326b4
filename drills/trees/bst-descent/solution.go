func floorAndCeiling(root *TreeNode, x int) []int {
	floor, ceiling := -1, -1
	for node := root; node != nil; {
		if node.Val == x {
			return []int{x, x}
		}
		if node.Val < x {
			floor, node = node.Val, node.Right
		} else {
			ceiling, node = node.Val, node.Left
		}
	}
	return []int{floor, ceiling}
}
