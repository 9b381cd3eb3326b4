func firstBadVersion(n int) int {
	return sort.Search(n+1, func(middle int) bool { return isBadVersion(middle) })
}
