# says = """When the two values that you compare are equal, their distances do not tell you \
#   which way to go."""
# block = "find-k-closest-elements"
# args = '[1, 1, 1, 1, 9], 1, 8'

class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        low, high = 0, len(arr) - k
        while low < high:
            mid = (low + high) // 2
            if abs(x - arr[mid]) > abs(arr[mid + k] - x):
                low = mid + 1
            else:
                high = mid
        return arr[low : low + k]
