package harness

import (
	"reflect"
	"strings"
)

// nodeLayout holds the positions of a node's fields: its value, and then its links.
type nodeLayout struct {
	val   int
	links []int
}

var linkNames = map[string][]string{
	"ListNode":   {"Next"},
	"CyclicList": {"Next"},
	"TreeNode":   {"Left", "Right"},
	"NodeRef":    {"Left", "Right"},
	"GraphNode":  {"Neighbors"},
}

func isInteger(t reflect.Type) bool {
	return reflect.Int <= t.Kind() && t.Kind() <= reflect.Uint64
}

func layoutOf(pointer reflect.Type, kind string) (layout nodeLayout, ok bool) {
	if pointer.Kind() != reflect.Pointer || pointer.Elem().Kind() != reflect.Struct {
		return layout, false
	}
	find := func(name string) (reflect.StructField, bool) {
		field, found := pointer.Elem().FieldByName(name)
		if !found {
			field, found = pointer.Elem().FieldByName(strings.ToLower(name))
		}
		return field, found && len(field.Index) == 1
	}
	val, ok := find("Val")
	if !ok || !isInteger(val.Type) {
		return layout, false
	}
	layout.val = val.Index[0]
	wanted := pointer
	if kind == "GraphNode" {
		wanted = reflect.SliceOf(pointer)
	}
	for _, name := range linkNames[kind] {
		link, ok := find(name)
		if !ok || link.Type != wanted {
			return layout, false
		}
		layout.links = append(layout.links, link.Index[0])
	}
	return layout, true
}

// field can be set even where the learner's own type does not export it.
func field(node reflect.Value, index int) reflect.Value {
	value := node.Elem().Field(index)
	if value.CanSet() {
		return value
	}
	return reflect.NewAt(value.Type(), value.Addr().UnsafePointer()).Elem()
}

func setInteger(into reflect.Value, value int64) {
	if into.CanInt() {
		into.SetInt(value)
	} else {
		into.SetUint(uint64(value))
	}
}

func integer(value reflect.Value) int64 {
	if value.CanInt() {
		return value.Int()
	}
	return int64(value.Uint())
}
