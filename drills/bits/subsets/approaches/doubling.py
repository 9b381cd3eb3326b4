class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found = [[]]
        for num in nums:
            for i in range(len(found)):
                found.append([*found[i], num])
        return found
