function flip_all(flags, flip) {
    return flags.map((flag) => flag !== flip);
}
