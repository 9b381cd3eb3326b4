class WordDictionary {
    constructor() {
        this.root = { children: {}, end: false };
    }

    addWord(word) {
        let node = this.root;
        for (const letter of word) {
            if (!node.children[letter]) {
                node.children[letter] = { children: {}, end: false };
            }
            node = node.children[letter];
        }
        node.end = true;
    }

    search(word) {
        const matches = (node, i) => {
            if (!node) {
                return false;
            }
            if (i === word.length) {
                return node.end;
            }
            if (word[i] === ".") {
                return Object.values(node.children).some((child) => matches(child, i + 1));
            }
            return matches(node.children[word[i]], i + 1);
        };
        return matches(this.root, 0);
    }
}
