class Codec {
    encode(strs) {
        return JSON.stringify(strs);
    }

    decode(s) {
        return JSON.parse(s);
    }
}
