function encode(strs: string[]): string {
    return JSON.stringify(strs);
}

function decode(s: string): string[] {
    return JSON.parse(s);
}
