class Solution:
    def alienOrder(self, words: list[str]) -> str:
        after = {letter: set() for word in words for letter in word}
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    after[a].add(b)
                    break
            else:
                if len(first) > len(second):
                    return ""

        on_path, done = set(), set()
        order = []

        def place(letter: str) -> bool:
            if letter in done:
                return True
            if letter in on_path:
                return False
            on_path.add(letter)
            for later in after[letter]:
                if not place(later):
                    return False
            on_path.remove(letter)
            done.add(letter)
            order.append(letter)
            return True

        return "".join(reversed(order)) if all(place(letter) for letter in after) else ""
