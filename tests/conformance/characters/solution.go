func letterAt(text string, index int) byte {
	return text[index]
}
