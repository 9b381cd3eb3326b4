function addInBase(a: number[], b: number[], base: number): number[] {
    const digits: number[] = [];
    let carry = 0;
    for (let i = 0; i < a.length || i < b.length || carry > 0; i++) {
        const total = carry + (a[i] ?? 0) + (b[i] ?? 0);
        digits.push(total % base);
        carry = Math.floor(total / base);
    }
    return digits;
}
