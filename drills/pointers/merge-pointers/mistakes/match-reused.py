# says = "A repeated value appears too often. One copy in a list can be matched only once."
# block = "merge-pointers"
# args = '[2, 2], [2]'

class Solution:
    def sharedValues(self, first: list[int], second: list[int]) -> list[int]:
        shared = []
        i = j = 0
        while i < len(first) and j < len(second):
            if first[i] < second[j]:
                i += 1
            elif first[i] > second[j]:
                j += 1
            else:
                shared.append(first[i])
                i += 1
        return shared
