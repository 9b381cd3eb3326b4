func openCounts(intervals [][]int) []int {
	type event struct{ time, change int }
	var events []event
	for _, interval := range intervals {
		events = append(events, event{interval[0], 1}, event{interval[1], -1})
	}
	slices.SortFunc(events, func(a, b event) int { return a.time - b.time })

	var counts []int
	active := 0
	for i, e := range events {
		active += e.change
		if i+1 == len(events) || events[i+1].time != e.time {
			counts = append(counts, active)
		}
	}
	return counts
}
