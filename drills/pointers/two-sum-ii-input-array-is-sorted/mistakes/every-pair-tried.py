# says = """You try every pair, and make no use of the order. What does one sum tell you about \
#   its neighbours?"""
# block = "opposite-pointers"

class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for left in range(len(numbers)):
            for right in range(left + 1, len(numbers)):
                if numbers[left] + numbers[right] == target:
                    return [left + 1, right + 1]
        return []
