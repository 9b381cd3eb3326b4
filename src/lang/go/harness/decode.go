package harness

import (
	"reflect"
	"strconv"
	"strings"
)

// decoder reads one case. The text is valid JSON with no spaces, and has the drill's types.
type decoder struct {
	text string
	at   int
	// nodes holds a pointer to every node made so far.
	nodes []reflect.Value
	cost  *cost
}

// holds says whether a parameter of this Go type can take the drill's type.
func holds(t reflect.Type, kind string) bool {
	if item, isList := strings.CutSuffix(kind, "[]"); isList {
		return t.Kind() == reflect.Slice && holds(t.Elem(), item)
	}
	switch kind {
	case "int", "long":
		return isInteger(t) && t.Bits() >= 32
	case "double":
		return t.Kind() == reflect.Float64 || t.Kind() == reflect.Float32
	case "bool":
		return t.Kind() == reflect.Bool
	case "char":
		return isInteger(t) || t.Kind() == reflect.String
	case "string":
		return t.Kind() == reflect.String
	}
	_, isNode := layoutOf(t, kind)
	return isNode
}

func (d *decoder) value(kind string, into reflect.Value) {
	if item, isList := strings.CutSuffix(kind, "[]"); isList {
		d.slice(item, into)
		return
	}
	switch kind {
	case "int", "long":
		setInteger(into, d.integer())
	case "double":
		number, _ := strconv.ParseFloat(d.word(), 64)
		into.SetFloat(number)
	case "bool":
		into.SetBool(d.word() == "true")
	case "char", "string":
		if text := d.string(); into.Kind() == reflect.String {
			into.SetString(text)
		} else {
			setInteger(into, int64(text[0]))
		}
	default:
		d.linked(kind, into)
	}
}

// slice leaves no spare capacity, which would hide a slice expression that goes too far.
func (d *decoder) slice(item string, into reflect.Value) {
	count := 0
	for more := d.open(); more; more = d.next() {
		into.Grow(1)
		into.SetLen(count + 1)
		d.value(item, into.Index(count))
		count++
	}
	if count == 0 {
		into.Set(reflect.MakeSlice(into.Type(), 0, 0))
	}
	into.SetCap(count)
}

func (d *decoder) linked(kind string, into reflect.Value) {
	layout, _ := layoutOf(into.Type(), kind)
	first := len(d.nodes)
	add := func(val int64) reflect.Value {
		node := reflect.New(into.Type().Elem())
		setInteger(field(node, layout.values[0]), val)
		d.nodes = append(d.nodes, node)
		d.cost.noteGiven(node, val)
		return node
	}
	switch kind {
	case "NodeRef":
		wanted := d.integer()
		for _, node := range d.nodes {
			if integer(field(node, layout.values[0])) == wanted {
				into.Set(node)
				return
			}
		}
	case "GraphNode":
		var lists [][]int
		d.value("int[][]", reflect.ValueOf(&lists).Elem())
		for index := range lists {
			add(int64(index + 1))
		}
		for index, list := range lists {
			neighbours := field(d.nodes[first+index], layout.links[0])
			for _, val := range list {
				neighbours.Set(reflect.Append(neighbours, d.nodes[first+val-1]))
			}
		}
		if len(lists) > 0 {
			into.Set(d.nodes[first])
		}
	case "Interval":
		into.Set(reflect.New(into.Type().Elem()))
		d.open()
		for _, index := range layout.values {
			setInteger(field(into, index), d.integer())
			d.next()
		}
	case "RandomListNode":
		var targets []string
		for more := d.open(); more; more = d.next() {
			d.open()
			node := add(d.integer())
			into.Set(node)
			into = field(node, layout.links[0])
			d.next()
			targets = append(targets, d.word())
			d.next()
		}
		for index, target := range targets {
			if number, err := strconv.Atoi(target); err == nil {
				field(d.nodes[first+index], layout.links[1]).Set(d.nodes[first+number])
			}
		}
	default:
		// Any link after a tree's two children stays nil.
		links := layout.links[:min(len(layout.links), 2)]
		// A list is a tree with one link to a node: each entry fills the next free link.
		for slot, more := 0, d.open(); more; slot, more = slot+1, d.next() {
			if d.text[d.at] == 'n' {
				d.word()
			} else {
				into.Set(add(d.integer()))
			}
			if parent := first + slot/len(links); parent < len(d.nodes) {
				into = field(d.nodes[parent], links[slot%len(links)])
			}
		}
	}
}

func (d *decoder) closeCycle() {
	if index := d.integer(); index >= 0 {
		tail := d.nodes[len(d.nodes)-1]
		layout, _ := layoutOf(tail.Type(), "ListNode")
		field(tail, layout.links[0]).Set(d.nodes[index])
	}
}

func (d *decoder) skip() {
	d.at++
}

// open enters a list, and says whether it has an item. It leaves an empty one again.
func (d *decoder) open() bool {
	d.skip()
	return d.text[d.at] != ']' || d.next()
}

// next passes a comma or the end of a list, and says whether an item follows.
func (d *decoder) next() bool {
	d.skip()
	return d.text[d.at-1] == ','
}

func (d *decoder) word() string {
	start := d.at
	for d.text[d.at] != ',' && d.text[d.at] != ']' {
		d.at++
	}
	return d.text[start:d.at]
}

func (d *decoder) integer() int64 {
	number, _ := strconv.ParseInt(d.word(), 10, 64)
	return number
}

// string relies on JSON's escapes, as etude writes them, being Go's too.
func (d *decoder) string() string {
	start := d.at
	for d.skip(); d.text[d.at] != '"'; d.skip() {
		if d.text[d.at] == '\\' {
			d.skip()
		}
	}
	d.skip()
	text, _ := strconv.Unquote(d.text[start:d.at])
	return text
}
