# says = """You go wrong once a letter is already in the trie. Whether the child is new or old, \
#   where should you be for the next letter?"""
# block = "trie-nodes"
# args = '["ab", "ab"]'

class Solution:
    def countPrefixes(self, words: list[str]) -> int:
        root, count = {}, 0
        for word in words:
            node = root
            for letter in word:
                if letter not in node:
                    node[letter] = {}
                    count += 1
                    node = node[letter]
        return count
