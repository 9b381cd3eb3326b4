class Solution:
    def leftAfterPairs(self, nums: list[int]) -> int:
        stack = []  # a list, whose last item is the top
        for num in nums:
            if stack and stack[-1] == num:  # if not empty, peek
                stack.pop()  # pop
            else:
                stack.append(num)  # push
        return len(stack)  # size
