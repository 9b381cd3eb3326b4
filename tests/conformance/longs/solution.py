class Solution:
    def addToEach(self, values, step):
        return [value + step for value in values]
