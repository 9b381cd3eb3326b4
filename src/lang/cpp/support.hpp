// What the glue uses. It comes before the solution, whose macros therefore cannot change it.
#include "etude_host.h"

// Each kind of value is a type with `value`, `etude_read` and `etude_write`.
template <class T> struct etude_integer {
    using value = T;
    static T etude_read() { return T(etude_read_integer()); }
    static void etude_write(T number) { etude_write_integer(number); }
};
using etude_int32 = etude_integer<int>;
using etude_int64 = etude_integer<long long>;

template <class T, auto reader, auto writer> struct etude_scalar {
    using value = T;
    static T etude_read() { return reader(); }
    static void etude_write(T scalar) { writer(scalar); }
};
using etude_double = etude_scalar<double, etude_read_double, etude_write_double>;
using etude_char = etude_scalar<char, etude_read_char, etude_write_char>;

struct etude_bool {
    using value = bool;
    static bool etude_read() { return etude_read_bool(); }
    static void etude_write(bool flag) { etude_write_bool(flag); }
};

struct etude_string {
    using value = std::string;
    static std::string etude_read() {
        size_t length;
        const char *text = etude_read_text(&length);
        return std::string(text, length);
    }
    static void etude_write(std::string_view text) { etude_write_text(text.data(), text.size()); }
};

template <class Item> struct etude_vector {
    using value = std::vector<typename Item::value>;
    static value etude_read() {
        int length = etude_read_length();
        value items;
        items.reserve(length);
        for (int index = 0; index < length; index++) items.push_back(Item::etude_read());
        return items;
    }
    template <class Items> static void etude_write(const Items &items) {
        static_assert(!std::is_same_v<Items, std::string> || std::is_same_v<Item, etude_char>);
        etude_open();
        for (auto &&item : items) Item::etude_write(item);
        etude_close();
    }
};

template <class I> struct etude_interval {
    using value = I;
    static I etude_read() {
        etude_read_length();
        int start = int(etude_read_integer());
        return I{start, int(etude_read_integer())};
    }
    static void etude_write(const I &interval) {
        etude_open();
        etude_write_integer(interval.start);
        etude_write_integer(interval.end);
        etude_close();
    }
};

// `Links` knows the fields by which one kind of node points to others. Only a quad tree has no
// `reader`, since it is never an argument.
template <class Links, auto reader, auto writer> struct etude_linked {
    using node = typename Links::node;
    using value = node *;
    static void *make(int val) {
        node *made;
        if constexpr (std::is_constructible_v<node, int>) {
            made = new node(val);
        } else {
            made = new node();
        }
        made->val = val;
        Links::clear(made);
        return made;
    }
    static int val(void *at) { return value(at)->val; }
    static int degree(void *at) { return Links::degree(value(at)); }
    static void *link(void *at, int index) { return Links::link(value(at), index); }
    static void attach(void *at, int index, void *other) {
        Links::attach(value(at), index, value(other));
    }
    static int is_leaf([[maybe_unused]] void *at) {
        if constexpr (std::is_null_pointer_v<decltype(reader)>) {
            return value(at)->isLeaf;
        } else {
            return 0;
        }
    }
    static constexpr etude_nodes etude_type = {make, val, degree, link, attach, is_leaf};
    static value etude_read() { return value(reader(&etude_type)); }
    static void etude_write(const node *start) { writer(&etude_type, start); }
};

template <class N> struct etude_Node {
    using node = N;
    static void clear(N *) {}
    static int degree(N *at) { return int(at->neighbors.size()); }
    static N *link(N *at, int index) { return at->neighbors[index]; }
    static void attach(N *at, int, N *other) { at->neighbors.push_back(other); }
};

// A node whose links are these fields, in the order of a table's row.
template <class N, auto... fields> struct etude_fields {
    using node = N;
    static void clear(N *at) { ((at->*fields = nullptr), ...); }
    static int degree(N *) { return sizeof...(fields); }
    static N *&link(N *at, int index) {
        N *N::*const links[] = {fields...};
        return at->*links[index];
    }
    static void attach(N *at, int index, N *other) { link(at, index) = other; }
};

template <class N>
using etude_list = etude_linked<etude_fields<N, &N::next>, etude_read_list, etude_write_list>;
template <class N>
using etude_tree =
    etude_linked<etude_fields<N, &N::left, &N::right>, etude_read_tree, etude_write_tree>;
template <class N>
using etude_reference =
    etude_linked<etude_fields<N, &N::left, &N::right>, etude_read_reference, etude_write_reference>;
template <class N>
using etude_graph = etude_linked<etude_Node<N>, etude_read_graph, etude_write_graph>;
template <class N>
using etude_random_list = etude_linked<etude_fields<N, &N::next, &N::random>,
                                       etude_read_random_list, etude_write_random_list>;
template <class N>
using etude_next_tree = etude_linked<etude_fields<N, &N::left, &N::right, &N::next>,
                                     etude_read_next_tree, etude_write_next_tree>;
template <class N>
using etude_quad_tree =
    etude_linked<etude_fields<N, &N::topLeft, &N::topRight, &N::bottomLeft, &N::bottomRight>,
                 nullptr, etude_write_quad_tree>;
