class Solution:
    def letterAt(self, text, index):
        return text[index]
