function indexPortals(grid: string[]): number[][] {
    const portals: number[][] = Array.from({ length: 26 }, () => []);
    for (const [r, row] of grid.entries()) {
        for (let c = 0; c < row.length; c++) {
            const letter = row.charCodeAt(c) - "A".charCodeAt(0);
            if (0 <= letter && letter < 26) portals[letter].push(r * row.length + c);
        }
    }
    return portals;
}
