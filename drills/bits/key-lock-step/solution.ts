function enterCell(mask: number, cell: string): number {
    const lock = "ABCDEF".indexOf(cell), key = "abcdef".indexOf(cell);
    if (cell === "#") return -1;
    if (lock >= 0 && !(mask & (1 << lock))) return -1;
    if (key >= 0) return mask | (1 << key);
    return mask;
}
