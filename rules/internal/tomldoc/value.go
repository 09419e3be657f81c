package tomldoc

import (
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Shape says what a value is.
type Shape int

const (
	Absent Shape = iota
	Quoted
	Bare // a number, true or false
	List
	Table
)

// Value is what a key holds, taken apart.
type Value struct {
	Shape Shape
	Key   string // in a table
	Text  string
	Items []Value
}

// Parts takes the assignment's value apart.
func (a Assignment) Parts() Value {
	if a.IsText() && !strings.Contains(a.Value, `\`) { // as most are, and a list of them is read at every key
		return Value{Shape: Quoted, Text: a.Value[1 : len(a.Value)-1]}
	}
	var parser unstable.Parser
	parser.Reset([]byte("v = " + a.Value))
	if !parser.NextExpression() {
		return Value{}
	}
	return valueOf(parser.Expression().Value())
}

func valueOf(node *unstable.Node) Value {
	v := Value{Shape: List}
	switch node.Kind {
	case unstable.String:
		return Value{Shape: Quoted, Text: string(node.Data)}
	case unstable.KeyValue:
		key, _ := keyOf(node)
		v = valueOf(node.Value())
		v.Key = strings.Join(key, ".")
		return v
	case unstable.InlineTable:
		v.Shape = Table
	case unstable.Array:
	default:
		return Value{Shape: Bare, Text: string(node.Data)}
	}
	for children := node.Children(); children.Next(); {
		v.Items = append(v.Items, valueOf(children.Node()))
	}
	return v
}

// String writes the value as an assignment has it.
func (v Value) String() string {
	parts := make([]string, len(v.Items))
	for i, item := range v.Items {
		parts[i] = item.String()
		if v.Shape == Table {
			parts[i] = Key([]string{item.Key}) + " = " + parts[i]
		}
	}
	switch v.Shape {
	case Quoted:
		return Quote(v.Text)
	case List:
		return "[" + strings.Join(parts, ", ") + "]"
	case Table:
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return v.Text
}
