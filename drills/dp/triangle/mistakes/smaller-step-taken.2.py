class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        j, total = 0, triangle[0][0]
        for row in triangle[1:]:
            if row[j + 1] <= row[j]:
                j += 1
            total += row[j]
        return total
