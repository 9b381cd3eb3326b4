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
                i, j = i + 1, j + 1
        return shared
