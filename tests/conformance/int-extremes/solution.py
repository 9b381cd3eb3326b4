class Solution:
    def differenceOf(self, a, b):
        return a - b
