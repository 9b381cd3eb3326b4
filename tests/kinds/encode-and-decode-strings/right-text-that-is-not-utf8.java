class Codec {
    public String encode(List<String> strs) {
        return String.join("\ud800", strs);
    }

    public List<String> decode(String s) {
        return Arrays.asList(s.split("\ud800", -1));
    }
}
