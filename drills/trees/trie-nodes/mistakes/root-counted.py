# says = "Your count is always one too high. Which prefix does the root stand for?"
# block = "trie-nodes"
# args = '["a"]'

class Solution:
    def countPrefixes(self, words: list[str]) -> int:
        root, count = {}, 1
        for word in words:
            node = root
            for letter in word:
                if letter not in node:
                    node[letter] = {}
                    count += 1
                node = node[letter]
        return count
