func flip_all(flags []bool, flip bool) (flipped []bool) {
	for _, flag := range flags {
		flipped = append(flipped, flag != flip)
	}
	return
}
