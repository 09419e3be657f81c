package source

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

var startOfJSON = regexp.MustCompile(`^\s*(\[\s*[{\]]|\{\s*["}])`)

// IsJSON reports whether a text begins as records in JSON do.
func IsJSON(text string) bool { return startOfJSON.MatchString(text) }

// JSON reads one record, a list of them, or one to a line.
func JSON(text string) (*Table, error) {
	decoder := jsontext.NewDecoder(strings.NewReader(text))
	var records []node
	for {
		value, err := nextValue(decoder)
		if errors.Is(err, io.EOF) {
			return tableOf(records)
		}
		if slip, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
			line := 1 + strings.Count(text[:min(int(slip.ByteOffset), len(text))], "\n")
			return nil, fmt.Errorf("line %d: the JSON cannot be read: %w", line, slip.Err)
		} else if err != nil {
			return nil, err
		}
		records = append(records, value.records()...)
	}
}

func nextValue(decoder *jsontext.Decoder) (value node, err error) {
	token, err := decoder.ReadToken()
	switch {
	case err != nil || token.Kind() == 'n':
		return value, err
	case token.Kind() != '{' && token.Kind() != '[':
		return node{text: token.String()}, nil
	case decoder.StackDepth() > mostNested:
		return value, errTooDeep
	}
	value.isRecord = token.Kind() == '{'
	value.isList = !value.isRecord
	for decoder.PeekKind() != '}' && decoder.PeekKind() != ']' {
		var key, child node
		if value.isRecord {
			key, err = nextValue(decoder)
		}
		if err == nil {
			child, err = nextValue(decoder)
		}
		if err != nil {
			return value, err
		}
		if len(value.children) == MostRows {
			return value, errTooManyRows
		}
		child.key = key.text
		value.children = append(value.children, child)
	}
	_, err = decoder.ReadToken()
	return value, err
}
