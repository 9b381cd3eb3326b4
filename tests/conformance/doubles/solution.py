class Solution:
    def scaleAll(self, values, factor):
        return [value * factor for value in values]
