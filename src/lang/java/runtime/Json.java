package etude;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the JSON that etude writes, which is well formed and has no spaces. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    /** Gives lists, maps, strings, booleans, longs, doubles and null. */
    static Object parse(String text) {
        return new Json(text).value();
    }

    @SuppressWarnings("unchecked")
    static List<Object> list(Object value) {
        return (List<Object>) value;
    }

    @SuppressWarnings("unchecked")
    static Map<String, Object> map(Object value) {
        return (Map<String, Object>) value;
    }

    static String quote(String text) {
        StringBuilder out = new StringBuilder(text.length() + 2).append('"');
        for (char letter : text.toCharArray()) {
            if (letter < ' ') {
                out.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            } else if (letter == '"' || letter == '\\') {
                out.append('\\').append(letter);
            } else {
                out.append(letter);
            }
        }
        return out.append('"').toString();
    }

    private Object value() {
        switch (text.charAt(at)) {
            case '[':
                List<Object> items = new ArrayList<>();
                while (hasMoreBefore(']')) {
                    items.add(value());
                }
                return items;
            case '{':
                Map<String, Object> fields = new HashMap<>();
                while (hasMoreBefore('}')) {
                    String name = string();
                    at++;
                    fields.put(name, value());
                }
                return fields;
            case '"':
                return string();
            case 't':
                at += "true".length();
                return true;
            case 'f':
                at += "false".length();
                return false;
            case 'n':
                at += "null".length();
                return null;
            default:
                return number();
        }
    }

    /** Steps over an opening bracket, a comma or the closing bracket. */
    private boolean hasMoreBefore(char close) {
        if (text.charAt(at++) == close) {
            return false;
        }
        if (text.charAt(at) == close) {
            at++;
            return false;
        }
        return true;
    }

    private Object number() {
        int start = at;
        boolean whole = true;
        for (char letter; (letter = text.charAt(at)) != ',' && letter != ']' && letter != '}'; at++) {
            whole &= letter != '.' && letter <= '9';
        }
        if (whole) {
            try {
                return Long.parseLong(text, start, at, 10);
            } catch (NumberFormatException tooLong) {
                // Only a double can have that many digits.
            }
        }
        return Double.parseDouble(text.substring(start, at));
    }

    private String string() {
        StringBuilder out = null;
        for (int start = ++at; ; ) {
            char letter = text.charAt(at++);
            if (letter == '"') {
                return out == null ? text.substring(start, at - 1) : out.append(text, start, at - 1).toString();
            }
            if (letter == '\\') {
                out = out == null ? new StringBuilder() : out;
                out.append(text, start, at - 1).append(escaped());
                start = at;
            }
        }
    }

    private char escaped() {
        char code = text.charAt(at++);
        if (code == 'u') {
            at += 4;
            return (char) Integer.parseInt(text, at - 4, at, 16);
        }
        int index = "bfnrt".indexOf(code);
        return index < 0 ? code : "\b\f\n\r\t".charAt(index);
    }
}
