class Solution:
    def appendMark(self, texts, mark):
        return [text + mark for text in texts]
