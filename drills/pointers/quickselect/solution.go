func placeKth(nums []int, k int) {
	first, last := 0, len(nums)-1
	for first < last {
		pivot := nums[first+rand.Intn(last-first+1)]
		low, read, high := first, first, last
		for read <= high {
			if nums[read] < pivot {
				nums[low], nums[read] = nums[read], nums[low]
				low++
				read++
			} else if nums[read] > pivot {
				nums[high], nums[read] = nums[read], nums[high]
				high--
			} else {
				read++
			}
		}

		if k < low {
			last = low - 1
		} else if k > high {
			first = high + 1
		} else {
			return
		}
	}
}
