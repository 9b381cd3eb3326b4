func dropSpaces(chars []byte) int {
	return copy(chars, bytes.ReplaceAll(chars, []byte(" "), nil))
}
