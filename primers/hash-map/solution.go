func visitTotals(badges []int) []int {
	entered := map[int]int{} // a map from badge to minute
	seen := map[int]bool{}   // a set of badges
	total := 0
	for minute, badge := range badges {
		seen[badge] = true // add to the set
		// Get the value. ok says whether the key is there.
		if start, ok := entered[badge]; ok {
			total += minute - start
			delete(entered, badge) // remove the key
		} else {
			entered[badge] = minute // store a value
		}
	}
	return []int{total, len(seen)}
}
