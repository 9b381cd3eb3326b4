func cancelPairs(s string) string {
	var kept []rune
	for _, letter := range s {
		if len(kept) > 0 && kept[len(kept)-1] == letter {
			kept = kept[:len(kept)-1]
		} else {
			kept = append(kept, letter)
		}
	}
	return string(kept)
}
