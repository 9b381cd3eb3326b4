func countSeatings(usable []bool) int {
	take, skip := 0, 1
	for _, isUsable := range usable {
		take, skip = skip, take+skip
		if !isUsable {
			take = 0
		}
	}
	return take + skip
}
