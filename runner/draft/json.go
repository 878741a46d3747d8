package draft

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"github.com/tidwall/gjson"
)

// JSON is one valid, compact JSON value, kept as text so that numbers keep
// their digits and objects their order. The empty string means no value.
//
// [Encode] and [Decode] treat it as the value it spells. Any other encoder sees
// a string, which is how users' JSON crosses the window's bridge unrounded.
type JSON string

// EmptyObject is an object with no members.
const EmptyObject JSON = "{}"

// ParseJSON checks text from outside and compacts it. Of two members with one
// name the last counts, as in JavaScript.
func ParseJSON(text []byte) (JSON, error) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text), Forgiving)
	for {
		if _, err := decoder.ReadToken(); errors.Is(err, io.EOF) {
			return "", errors.New("not JSON: there is no value")
		} else if err != nil {
			return "", notJSON(text, err)
		}
		if decoder.StackDepth() > MaxDepth {
			return "", ErrTooDeep
		}
		if decoder.StackDepth() == 0 {
			break
		}
	}
	compact, err := jsontext.AppendFormat(nil, text, Forgiving)
	if err != nil {
		return "", notJSON(text, err)
	}
	return JSON(compact), nil
}

// SyntaxError says where a text stops being the JSON or YAML it should be.
type SyntaxError struct {
	Line, Column int // from 1; 0 when unknown
	Cause        string
}

func (e *SyntaxError) Error() string {
	if e.Line == 0 {
		return e.Cause
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
}

// Problem returns the error as one in the text at path.
func (e *SyntaxError) Problem(path string) Problem {
	return Problem{Severity: SeverityError, Path: path, Message: e.Cause, Line: e.Line, Column: e.Column}
}

func notJSON(text []byte, err error) error {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok {
		return err
	}
	line, column := Position(string(text), int(syntax.ByteOffset))
	return &SyntaxError{Line: line, Column: column, Cause: "not JSON: " + syntax.Err.Error()}
}

// String returns text as a JSON string. Invalid UTF-8 becomes U+FFFD.
func String(text string) JSON {
	quoted, _ := jsontext.AppendQuote(nil, text) // the only error reports that replacement
	return JSON(quoted)
}

// Missing reports whether there is no value, or only null.
func (v JSON) Missing() bool { return v == "" || v == "null" }

// Type names the value's JSON type, which is never [TypeInteger].
func (v JSON) Type() Type {
	if v.Missing() {
		return TypeNull
	}
	switch v[0] {
	case '"':
		return TypeString
	case '{':
		return TypeObject
	case '[':
		return TypeArray
	case 't', 'f':
		return TypeBoolean
	default:
		return TypeNumber
	}
}

// Text returns a string as itself and any other value as compact JSON.
func (v JSON) Text() string {
	if v.Type() != TypeString {
		return string(v)
	}
	if text := strings.TrimSuffix(string(v[1:]), `"`); !strings.Contains(text, `\`) && utf8.ValidString(text) {
		return text
	}
	text, _ := jsontext.AppendUnquote(nil, v) // v is valid
	return string(text)
}

// Elements returns an array's elements, and nothing for any other value.
func (v JSON) Elements() []JSON {
	if v.Type() != TypeArray {
		return nil
	}
	var elements []JSON
	for _, element := range v.children {
		elements = append(elements, element)
	}
	return elements
}

// Tokens returns a decoder at the start of the value.
func (v JSON) Tokens() *jsontext.Decoder {
	return jsontext.NewDecoder(bytes.NewBufferString(string(v)), Forgiving) // which it reads in place
}

// Indented returns the value spread over lines, for a person to read.
func (v JSON) Indented() string {
	text, _ := jsontext.AppendFormat(nil, []byte(v), Forgiving, jsontext.WithIndent("  "), jsontext.PreserveRawStrings(true)) // v is valid
	return string(text)
}

// children yields an array's elements, or an object's names and values, as parts of v.
// It neither copies v nor checks it again, as a decoder would at every level.
func (v JSON) children(yield func(name, value JSON) bool) {
	gjson.Parse(string(v)).ForEach(func(name, value gjson.Result) bool { return yield(JSON(name.Raw), JSON(value.Raw)) })
}

// Forgiving has a decoder take what JavaScript takes: a name twice, and text that is not UTF-8.
var Forgiving = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

var codec = json.JoinOptions(
	Forgiving,
	json.Deterministic(true),
	jsonv1.OmitEmptyWithLegacySemantics(true), // so that omitempty keeps a JSON of "", [] or {}
	json.WithMarshalers(json.MarshalToFunc(func(encoder *jsontext.Encoder, v JSON) error {
		if v == "" {
			return encoder.WriteToken(jsontext.Null)
		}
		return encoder.WriteValue(jsontext.Value(v))
	})),
	json.WithUnmarshalers(json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, v *JSON) error {
		value, err := decoder.ReadValue()
		if err != nil {
			return err
		}
		compact, err := jsontext.AppendFormat(nil, value, Forgiving)
		*v = JSON(compact)
		return err
	})),
)

// Encode returns value as compact JSON, with each [JSON] in it written in place.
func Encode(value any) (JSON, error) {
	text, err := json.Marshal(value, codec)
	return JSON(text), err
}

// EncodeTo writes what [Encode] returns, without holding all of it.
func EncodeTo(w io.Writer, value any) error { return json.MarshalWrite(w, value, codec) }

// Decode is the inverse of [Encode].
func Decode(text JSON, into any) error {
	return json.Unmarshal([]byte(text), into, codec)
}
