function matchBrackets(s: string): number[] {
    const partner = new Array<number>(s.length).fill(0);
    const open: number[] = [];
    for (let i = 0; i < s.length; i++) {
        if (s[i] === "(") {
            open.push(i);
        } else {
            const j = open.pop()!;
            partner[i] = j;
            partner[j] = i;
        }
    }
    return partner;
}
