class Codec {
    public String encode(List<String> strs) {
        StringBuilder encoded = new StringBuilder();
        for (String text : strs) encoded.append(text.length()).append('#').append(text);
        return encoded.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        int read = 0;
        while (read < s.length()) {
            int mark = s.indexOf('#', read);
            read = mark + 1 + Integer.parseInt(s.substring(read, mark));
            strs.add(s.substring(mark + 1, read));
        }
        return strs;
    }
}
