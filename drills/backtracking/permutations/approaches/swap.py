class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        orderings = []

        def fill(place: int) -> None:
            if place == len(nums):
                orderings.append(nums.copy())
                return
            for index in range(place, len(nums)):
                nums[place], nums[index] = nums[index], nums[place]
                fill(place + 1)
                nums[place], nums[index] = nums[index], nums[place]

        fill(0)
        return orderings
