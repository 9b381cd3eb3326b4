class Solution:
    def reverseRows(self, rows):
        return [row[::-1] for row in rows]
