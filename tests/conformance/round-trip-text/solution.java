class Codec {
    public String encode(List<String> strs) {
        return strs.stream().map(text -> text.length() + ":" + text).collect(Collectors.joining());
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        for (int at = 0; at < s.length(); ) {
            int colon = s.indexOf(':', at);
            at = colon + 1 + Integer.parseInt(s.substring(at, colon));
            strs.add(s.substring(colon + 1, at));
        }
        return strs;
    }
}
