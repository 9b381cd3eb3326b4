class Entry:
    def __init__(self):
        self.children = {}
        self.text = ""  # A file is never empty, so this also tells it from a directory.


class FileSystem:
    def __init__(self):
        self.root = Entry()

    def ls(self, path: str) -> list[str]:
        entry = self.find(path)
        if entry.text:
            return [path.split("/")[-1]]
        return sorted(entry.children)

    def mkdir(self, path: str) -> None:
        self.find(path)

    def addContentToFile(self, filePath: str, content: str) -> None:
        self.find(filePath).text += content

    def readContentFromFile(self, filePath: str) -> str:
        return self.find(filePath).text

    def find(self, path: str) -> Entry:  # It makes whatever is missing.
        entry = self.root
        for name in path.split("/"):
            if name:
                entry = entry.children.setdefault(name, Entry())
        return entry
