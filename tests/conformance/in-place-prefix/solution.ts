function dropSpaces(chars: string[]): number {
    const kept = chars.filter((letter) => letter !== " ");
    Object.assign(chars, kept);
    return (chars.length = kept.length);
}
