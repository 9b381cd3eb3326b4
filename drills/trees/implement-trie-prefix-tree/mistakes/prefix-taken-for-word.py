# says = """`search` finds a text that is only the start of a word. What tells you that a word \
#   ends at a node?"""
# block = "trie-nodes"
# args = '["Trie","insert","search"], [[],["ab"],["a"]]'

END = "$"  # A key that marks the end of a word, since it is no letter.


class Trie:
    def __init__(self):
        self.root = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = {}

    def search(self, word: str) -> bool:
        return self.startsWith(word)

    def startsWith(self, prefix: str) -> bool:
        node = self.root
        for letter in prefix:
            if letter not in node:
                return False
            node = node[letter]
        return True
