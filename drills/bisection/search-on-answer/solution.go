import "slices"

func longestPiece(ropes []int, k int) int {
	low, high := 0, slices.Max(ropes)
	for low < high {
		mid := low + (high-low+1)/2
		pieces := 0
		for _, rope := range ropes {
			pieces += rope / mid
		}
		if pieces >= k {
			low = mid
		} else {
			high = mid - 1
		}
	}
	return low
}
