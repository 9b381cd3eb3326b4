function flipAll(flags: boolean[], flip: boolean): boolean[] {
    return flags.map((flag) => flag !== flip);
}
