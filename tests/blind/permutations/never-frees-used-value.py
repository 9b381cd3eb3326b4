class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        result, path = [], []
        used = set()

        def backtrack():
            if len(path) == len(nums):
                result.append(path[:])
                return
            for num in nums:
                if num not in used:
                    used.add(num)
                    path.append(num)
                    backtrack()
                    path.pop()

        backtrack()
        return result
