# says = """You count every letter, as if the words shared nothing. Does each word start at the \
#   root, and use a child that is already there?"""
# block = "trie-nodes"
# args = '["a", "a"]'

class Solution:
    def countPrefixes(self, words: list[str]) -> int:
        root, count = {}, 0
        node = root
        for word in words:
            for letter in word:
                if letter not in node:
                    node[letter] = {}
                    count += 1
                node = node[letter]
        return count
