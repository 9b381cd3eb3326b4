function bestPay(payA: number[], payB: number[], fee: number): number {
    let inA = 0, inB = 0;
    for (let day = 0; day < payA.length; day++) {
        const nextA = Math.max(inA, inB - fee) + payA[day];
        const nextB = Math.max(inB, inA - fee) + payB[day];
        inA = nextA;
        inB = nextB;
    }
    return Math.max(inA, inB);
}
