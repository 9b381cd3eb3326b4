# says = """A prefix that two words share is counted again. When a letter already has a child, \
#   what becomes of the nodes below it?"""
# block = "trie-nodes"
# args = '["ab", "ab"]'

class Solution:
    def countPrefixes(self, words: list[str]) -> int:
        root, count = {}, 0
        for word in words:
            node = root
            for letter in word:
                if letter not in node:
                    count += 1
                node[letter] = {}
                node = node[letter]
        return count
