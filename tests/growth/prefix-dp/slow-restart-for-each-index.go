// O(n²): runs the whole recurrence again for each index.
package main

func cheapestTotals(cost []int) []int {
	totals := make([]int, len(cost))
	for i := range cost {
		totals[i] = cheapestTo(cost, i)
	}
	return totals
}

func cheapestTo(cost []int, end int) int {
	before, last := cost[0], cost[0]
	for i := 1; i <= end; i++ {
		cheaper := last
		if before < cheaper {
			cheaper = before
		}
		before, last = last, cheaper+cost[i]
	}
	return last
}
