function encodeKeys(held: string, k: number): number[] {
    let mask = 0;
    for (const key of held) mask |= 1 << (key.charCodeAt(0) - "a".charCodeAt(0));
    const allKeys = (1 << k) - 1;
    return [mask, mask === allKeys ? 1 : 0];
}
