func appendMark(texts []string, mark byte) []string {
	for i := range texts {
		texts[i] += string(mark)
	}
	return texts
}
