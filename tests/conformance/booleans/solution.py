class Solution:
    def flipAll(self, flags, flip):
        return [flag != flip for flag in flags]
