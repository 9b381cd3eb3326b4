# says = "You check whether the values repeat. The question is whether their counts do."
# block = "unique-number-of-occurrences"
# args = '[1, 1]'

class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        return len(set(arr)) == len(arr)
