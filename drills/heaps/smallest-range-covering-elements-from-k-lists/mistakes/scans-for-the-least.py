# says = "You look through all the lists for each step, although only one of them has changed."
# block = "k-way-merge"

class Solution:
    def smallestRange(self, nums: list[list[int]]) -> list[int]:
        current = [values[0] for values in nums]
        index = [0] * len(nums)
        best = [min(current), max(current)]
        while True:
            low, high = min(current), max(current)
            if high - low < best[1] - best[0]:
                best = [low, high]
            row = current.index(low)
            index[row] += 1
            if index[row] == len(nums[row]):
                return best
            current[row] = nums[row][index[row]]
