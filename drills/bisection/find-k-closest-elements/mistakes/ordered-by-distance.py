# says = "You return the right values, but not in ascending order."
# block = "find-k-closest-elements"
# args = '[1, 2, 3], 3, 2'

class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        low, high = 0, len(arr) - k
        while low < high:
            mid = (low + high) // 2
            if x - arr[mid] > arr[mid + k] - x:
                low = mid + 1
            else:
                high = mid
        return sorted(arr[low : low + k], key=lambda value: abs(value - x))
