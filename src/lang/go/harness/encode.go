package harness

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
)

const (
	mostNodes = 1_000_000
	maxDepth  = 50
)

// fault is the panic for an answer that cannot be written down. It holds a kind and its details.
type fault []string

// encoder writes an answer as whatever it is, so that one of the wrong type can be shown.
type encoder struct {
	bytes []byte
	depth int
	// given holds the nodes of the arguments.
	given *[]reflect.Value
	cost  *cost
}

func (e *encoder) add(text string) {
	e.bytes = append(e.bytes, text...)
}

func (e *encoder) list(count int, item func(index int)) {
	if e.depth++; e.depth > maxDepth {
		panic(fault{"contains-itself"})
	}
	e.add("[")
	for index := 0; index < count; index++ {
		if index > 0 {
			e.add(",")
		}
		item(index)
	}
	e.add("]")
	e.depth--
}

func (e *encoder) value(kind string, value reflect.Value) {
	if value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	switch {
	case !value.IsValid():
		e.add("null")
	case value.CanInt() || value.CanUint():
		e.integer(kind, value)
	case value.CanFloat():
		number := value.Float()
		if math.IsNaN(number) || math.IsInf(number, 0) {
			panic(fault{"bad-value", fmt.Sprint(number)})
		}
		e.bytes = strconv.AppendFloat(e.bytes, number, 'e', -1, 64)
	case value.Kind() == reflect.Bool:
		e.bytes = strconv.AppendBool(e.bytes, value.Bool())
	case value.Kind() == reflect.String:
		e.string(value.String())
	case value.Kind() == reflect.Slice || value.Kind() == reflect.Array:
		item := strings.TrimSuffix(kind, "[]")
		e.list(value.Len(), func(index int) { e.value(item, value.Index(index)) })
	default:
		e.linked(kind, value)
	}
}

func (e *encoder) integer(kind string, value reflect.Value) {
	number := integer(value)
	switch {
	case kind == "char":
		e.string(string(rune(number)))
	case kind == "int" && value.Kind() == reflect.Uint32:
		// The older form of the problems on bits takes the same 32 bits as unsigned.
		e.bytes = strconv.AppendInt(e.bytes, int64(int32(number)), 10)
	case value.CanUint():
		e.bytes = strconv.AppendUint(e.bytes, value.Uint(), 10)
	default:
		e.bytes = strconv.AppendInt(e.bytes, number, 10)
	}
}

func (e *encoder) string(text string) {
	e.add(`"`)
	for _, letter := range []byte(text) {
		switch {
		case letter == '"' || letter == '\\':
			e.bytes = append(e.bytes, '\\', letter)
		case letter < ' ':
			e.bytes = fmt.Appendf(e.bytes, `\u%04x`, letter)
		default:
			e.bytes = append(e.bytes, letter)
		}
	}
	e.add(`"`)
}

func (e *encoder) linked(kind string, start reflect.Value) {
	layout, isNode := layoutOf(start.Type(), kind)
	if !isNode || len(layout.links) == 0 && kind != "Interval" {
		name := strings.ReplaceAll(start.Type().String(), "main.", "")
		panic(fault{"bad-type", name})
	}
	val := func(node reflect.Value) {
		if node.IsNil() {
			e.add("null")
		} else {
			e.integer("int", field(node, layout.values[0]))
			e.cost.noteReturned(node, integer(field(node, layout.values[0])))
		}
	}
	switch kind {
	case "NodeRef":
		val(start)
	case "GraphNode":
		nodes := e.copiedGraph(layout, start)
		e.list(len(nodes), func(index int) {
			neighbours := field(nodes[int64(index+1)], layout.links[0])
			e.list(neighbours.Len(), func(index int) { val(neighbours.Index(index)) })
		})
	case "Interval":
		if start.IsNil() {
			panic(fault{"not-a-node", "nil", kind})
		}
		e.list(2, func(index int) { e.integer("int", field(start, layout.values[index])) })
	case "RandomListNode", "NextTreeNode", "QuadNode":
		e.table(kind, layout, start)
	default:
		nodes := levelOrder(layout, start)
		e.list(len(nodes), func(index int) { val(nodes[index]) })
	}
}

// table writes a row for each node that was given, and then for each other that can be reached.
func (e *encoder) table(kind string, layout nodeLayout, start reflect.Value) {
	var nodes []reflect.Value
	numbers := map[uintptr]int{}
	numberOf := func(node reflect.Value) string {
		if node.IsNil() {
			return "null"
		}
		if _, isKnown := numbers[node.Pointer()]; !isKnown {
			numbers[node.Pointer()] = len(nodes)
			nodes = append(nodes, node)
		}
		return strconv.Itoa(numbers[node.Pointer()])
	}
	for _, node := range *e.given {
		numberOf(node)
	}
	e.add(`{"` + kind + `":[` + numberOf(start) + ",[")
	for row := 0; row < len(nodes); row++ {
		if row > 0 {
			e.add(",")
		}
		node := nodes[row]
		e.list(len(layout.values)+len(layout.links), func(index int) {
			if link := index - len(layout.values); link >= 0 {
				e.add(numberOf(field(node, layout.links[link])))
			} else {
				e.value("int", field(node, layout.values[index]))
			}
		})
	}
	e.add("]]}")
}

// levelOrder serves lists and trees alike.
func levelOrder(layout nodeLayout, root reflect.Value) []reflect.Value {
	queue := []reflect.Value{root}
	// A cycle in a list shows as a return to the node that was marked at the last power of two.
	var marked uintptr
	for index := 0; index < len(queue); index++ {
		node := queue[index]
		if node.IsNil() {
			continue
		}
		if len(layout.links) == 1 && node.Pointer() == marked {
			panic(fault{"list-cycle"})
		}
		if len(layout.links) > 1 && len(queue) > mostNodes {
			panic(fault{"tree-cycle"})
		}
		if index&(index-1) == 0 {
			marked = node.Pointer()
		}
		for _, link := range layout.links {
			queue = append(queue, field(node, link))
		}
	}
	for len(queue) > 0 && queue[len(queue)-1].IsNil() {
		queue = queue[:len(queue)-1]
	}
	return queue
}

// copiedGraph finds the nodes by their values.
func (e *encoder) copiedGraph(layout nodeLayout, start reflect.Value) map[int64]reflect.Value {
	if start.IsNil() {
		return nil
	}
	originals := map[uintptr]bool{}
	for _, node := range *e.given {
		originals[node.Pointer()] = true
	}
	byValue := map[int64]reflect.Value{}
	for queue := []reflect.Value{start}; len(queue) > 0; queue = queue[1:] {
		node := queue[0]
		if node.IsNil() {
			panic(fault{"null-neighbor"})
		}
		val := integer(field(node, layout.values[0]))
		if originals[node.Pointer()] {
			panic(fault{"not-a-copy", fmt.Sprint(val)})
		}
		if known, isKnown := byValue[val]; isKnown {
			if known.Pointer() != node.Pointer() {
				panic(fault{"duplicate-node", fmt.Sprint(val)})
			}
			continue
		}
		byValue[val] = node
		neighbours := field(node, layout.links[0])
		for index := 0; index < neighbours.Len(); index++ {
			queue = append(queue, neighbours.Index(index))
		}
	}
	for val := range byValue {
		if val < 1 || val > int64(len(byValue)) || integer(field(start, layout.values[0])) != 1 {
			panic(fault{"misnumbered-graph"})
		}
	}
	return byValue
}
