package model

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// explain rewords the library's error, which speaks of Go types and byte offsets.
func explain(text []byte, err error) error {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		cause := "this is not valid JSON: " + syntax.Err.Error()
		switch {
		case errors.Is(err, io.ErrUnexpectedEOF):
			cause = "the file ends too early; it may have been cut short"
		case errors.Is(err, jsontext.ErrDuplicateName):
			cause = fmt.Sprintf("the key %q is given twice; keep one", syntax.JSONPointer.LastToken())
		case strings.Contains(cause, "character ',' at start"):
			cause = "this is not valid JSON: there is an extra comma, perhaps before a closing bracket"
		case strings.Contains(cause, "expecting ','"):
			cause += "; a comma may be missing before it"
		}
		return fmt.Errorf("line %d: %s", lineAt(text, int(syntax.ByteOffset)), cause)
	}
	semantic, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return err
	}
	subject := "the file"
	if semantic.JSONPointer != "" {
		subject = keyName(semantic.JSONPointer)
	}
	cause, ok := errors.AsType[badValue](err)
	if !ok {
		cause = badValue("must be " + shapeName(semantic.GoType))
	}
	return fmt.Errorf("line %d: %s %s", lineAt(text, int(semantic.ByteOffset)), subject, cause)
}

// keyName writes /traits/0/level as: "level" in entry 1 in "traits".
func keyName(pointer jsontext.Pointer) string {
	var parts []string
	for token := range pointer.Tokens() {
		if index, err := strconv.Atoi(token); err == nil {
			parts = append(parts, fmt.Sprintf("entry %d", index+1))
		} else {
			parts = append(parts, strconv.Quote(token))
		}
	}
	slices.Reverse(parts)
	return strings.Join(parts, " in ")
}

func shapeName(shape reflect.Type) string {
	switch {
	case shape == nil:
	case shape == reflect.TypeFor[[]byte]():
		return "an image in base64, in quotes"
	case shape.Kind() == reflect.Slice:
		return "a list in square brackets"
	case shape.Kind() == reflect.String:
		return "text in quotes"
	case shape.Kind() == reflect.Int:
		return "a whole number"
	case shape.Kind() == reflect.Bool:
		return "true or false"
	}
	return "an object in braces"
}
