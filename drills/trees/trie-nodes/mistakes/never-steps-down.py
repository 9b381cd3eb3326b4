# says = """You count the different letters, as if each of them began a word. Under which node \
#   does a word's second letter belong?"""
# block = "trie-nodes"
# args = '["aa"]'

class Solution:
    def countPrefixes(self, words: list[str]) -> int:
        root, count = {}, 0
        for word in words:
            node = root
            for letter in word:
                if letter not in node:
                    node[letter] = {}
                    count += 1
        return count
