// O(words·length) for each search: tries every stored word.
class WordDictionary {
    constructor() {
        this.words = [];
    }

    addWord(word) {
        this.words.push(word);
    }

    search(word) {
        const pattern = new RegExp(`^${word}$`);
        return this.words.some((stored) => pattern.test(stored));
    }
}
