# O(n²): the values seen so far are kept in a list.
class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen = []
        for num in nums:
            if num in seen:
                return True
            seen.append(num)
        return False
