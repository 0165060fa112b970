// Package strictjson decodes untrusted JSON objects, with errors that a person can act on.
package strictjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"
)

// Decode reads exactly one JSON object into a struct, and refuses fields that the struct lacks.
func Decode(data []byte, into any) error {
	if err := precheck(data); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return explain(err)
	}
	if len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		return errors.New("something follows the JSON object")
	}
	return nil
}

// DecodeKnown is Decode, except that it passes over fields that the struct lacks.
func DecodeKnown(data []byte, into any) error {
	if err := precheck(data); err != nil {
		return err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return explain(err)
	}
	return nil
}

func precheck(data []byte) error {
	if !bytes.HasPrefix(bytes.TrimLeft(data, " \t\r\n"), []byte("{")) {
		return errors.New("it must be a JSON object")
	}
	if !utf8.Valid(data) {
		return errors.New("it isn't UTF-8 text")
	}
	return nil
}

func explain(err error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := fmt.Sprintf("%.60q", pathOf(mismatch.Field))
		return &fieldError{"wrongKind", field, field + " must be " + kindOf(mismatch.Type)}
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("it isn't valid JSON (%w)", err)
	}
	message := fmt.Sprintf("%.120s", strings.TrimPrefix(err.Error(), "json: "))
	if field, unknown := strings.CutPrefix(message, "unknown field "); unknown {
		return &fieldError{"unknownField", field, message}
	}
	return errors.New(message)
}

// Args returns the arguments of a refusal that quotes one of this package's errors. The named one has it
// in English, and "key" and "args" let a page say it in the reader's language.
func Args(name string, err error) map[string]any {
	args := map[string]any{name: err.Error(), "key": "refusals.bad_request.json.invalid"}
	if fault, ok := errors.AsType[*fieldError](err); ok {
		args["key"], args["args"] = "refusals.bad_request.json."+fault.kind, map[string]any{"field": fault.field}
	}
	return args
}

// A fieldError blames one field, whose name is quoted.
type fieldError struct{ kind, field, message string }

func (e *fieldError) Error() string { return e.message }

// pathOf leaves out the Go names of embedded structs, which the sender has never seen.
func pathOf(field string) string {
	steps := strings.Split(field, ".")
	last := len(steps) - 1
	return strings.Join(append(slices.DeleteFunc(steps[:last:last], token.IsExported), steps[last]), ".")
}

func kindOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Float32, reflect.Float64:
		return "a number"
	default:
		return "a whole number in range"
	}
}
