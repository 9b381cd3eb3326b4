function appendMark(texts: string[], mark: string): string[] {
    return texts.map((text) => text + mark);
}
