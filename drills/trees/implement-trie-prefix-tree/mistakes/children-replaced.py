# says = """Inserting a word wipes out earlier ones that start alike. What if the child is there \
#   already?"""
# block = "trie-nodes"
# args = '["Trie","insert","insert","search"], [[],["ab"],["ac"],["ab"]]'

END = "$"  # A key that marks the end of a word, since it is no letter.


class Trie:
    def __init__(self):
        self.root = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            node[letter] = {}
            node = node[letter]
        node[END] = {}

    def search(self, word: str) -> bool:
        return self.startsWith(word + END)

    def startsWith(self, prefix: str) -> bool:
        node = self.root
        for letter in prefix:
            if letter not in node:
                return False
            node = node[letter]
        return True
