function walkRing(
    matrix: number[][],
    top: number,
    bottom: number,
    left: number,
    right: number,
): number[] {
    const ring: number[] = [];
    for (let c = left; c <= right; c++) ring.push(matrix[top][c]);
    for (let r = top + 1; r <= bottom; r++) ring.push(matrix[r][right]);
    if (top < bottom && left < right) {
        for (let c = right - 1; c >= left; c--) ring.push(matrix[bottom][c]);
        for (let r = bottom - 1; r > top; r--) ring.push(matrix[r][left]);
    }
    return ring;
}
