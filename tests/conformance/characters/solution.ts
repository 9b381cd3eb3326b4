function letterAt(text: string, index: number): string {
    return text[index];
}
