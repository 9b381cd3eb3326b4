function dialNeighbours(code: string): string[] {
    const neighbours: string[] = [];
    for (let i = 0; i < code.length; i++) {
        for (const turn of [1, 9]) {
            const turned = (Number(code[i]) + turn) % 10;
            neighbours.push(code.slice(0, i) + turned + code.slice(i + 1));
        }
    }
    return neighbours;
}
