package mask

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"
)

// pattern is a secret in one encoding. Encoders differ in which characters they
// escape and how, so each character may have any of its spellings. Letters and
// digits of ASCII have only their own.
type pattern struct {
	text     string
	encoding *encoding
}

type encoding struct {
	// spell lists the ways to write a character. One that is the start of another comes after it.
	spell func(char string) []string
	// breaks may stand between any two characters.
	breaks []string
	ascii  func() *[utf8.RuneSelf][]string
	// others has the spellings of the other characters that have been met, by character.
	others sync.Map
}

func newEncoding(spell func(string) []string, breaks ...string) *encoding {
	return &encoding{spell: spell, breaks: breaks, ascii: sync.OnceValue(func() *[utf8.RuneSelf][]string {
		var table [utf8.RuneSelf][]string
		for b := range table {
			if table[b] = []string{string(rune(b))}; !alphanumeric[b] {
				table[b] = spell(table[b][0])
			}
		}
		return &table
	})}
}

// first returns the spellings and the length of the first character of text.
func (e *encoding) first(text string) (spellings []string, size int) {
	if text[0] < utf8.RuneSelf {
		return e.ascii()[text[0]], 1
	}
	_, size = utf8.DecodeRuneInString(text)
	known, ok := e.others.Load(text[:size])
	if !ok {
		char := strings.Clone(text[:size]) // or it would keep the whole secret in memory
		known, _ = e.others.LoadOrStore(char, e.spell(char))
	}
	return known.([]string), size
}

var (
	verbatim = newEncoding(func(char string) []string {
		if char == "\n" {
			return []string{"\n", "\r\n"}
		}
		return []string{char}
	})

	percentEncoded = newEncoding(func(char string) []string {
		spellings := percentSpellings(char)
		switch char {
		case "%":
			return spellings
		case " ":
			spellings = append(spellings, "+")
		}
		return append(spellings, char)
	})

	// backslashed is JSON's escaping, and the shell's \ before a special character.
	backslashed = newEncoding(func(char string) []string {
		spellings := append(jsonSpellings(char), `\`+char)
		if char == `\` {
			return spellings
		}
		return append(spellings, char)
	})

	// layered is any mix of those and HTML's escaping, one over another, as when a
	// server echoes a URL in JSON. The further backslashes of each layer count as breaks.
	layered = newEncoding(func(char string) (spellings []string) {
		spellings = slices.Clone(ownSpellings[char])
		for _, once := range percentSpellings(char) {
			spellings = append(spellings, strings.ReplaceAll(once, "%", "%25"), once)
		}
		for _, escape := range jsonSpellings(char) {
			spellings = append(spellings, escape[1:])
		}
		code, _ := utf8.DecodeRuneInString(char)
		spellings = append(spellings, fmt.Sprintf("&#%d;", code), fmt.Sprintf("&#%03d;", code), fmt.Sprintf("&#x%x;", code), fmt.Sprintf("&#x%X;", code))
		return append(spellings, char)
	}, `\`, "%5C", "%5c")

	// anyBase64 is either alphabet, wrapped into lines or not, alone or within a URL or JSON.
	anyBase64 = newEncoding(func(char string) []string {
		others := map[string][]string{"+": {"-"}, "/": {"_", `\/`}}[char]
		return append(append(percentSpellings(char), char), others...)
	}, "\n", "\r", `\n`, `\r`, `\\n`, `\\r`)
)

// ownSpellings are those that follow no rule.
var ownSpellings = map[string][]string{
	" ": {"+", "%2B"}, "&": {"&amp;"}, "<": {"&lt;"}, ">": {"&gt;"}, `"`: {"&quot;"}, "'": {"&apos;", `'\''`}, `\`: {"%5C%5C"},
}

func jsonSpellings(char string) []string {
	var lower, upper string
	for _, unit := range utf16.Encode([]rune(char)) {
		lower += fmt.Sprintf(`\u%04x`, unit)
		upper += fmt.Sprintf(`\u%04X`, unit)
	}
	if i := strings.Index("\b\f\n\r\t", char); i >= 0 {
		return []string{lower, upper, `\` + "bfnrt"[i:i+1]}
	}
	return []string{lower, upper}
}

func percentSpellings(char string) []string {
	upper := "%" + strings.ReplaceAll(fmt.Sprintf("% X", char), " ", "%")
	return []string{upper, strings.ToLower(upper)}
}

var alphanumeric = func() (table [256]bool) {
	for b := range table {
		table[b] = 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9'
	}
	return table
}()

// minLineLength spares a short line of a long secret, such as a closing brace.
const minLineLength = 8

// patternsOf returns every form in which a program is likely to print value.
func patternsOf(value string) []pattern {
	patterns := append(textPatterns(value), base64Patterns(value)...)
	if trimmed := strings.TrimSpace(value); trimmed != value && longEnough(trimmed) {
		patterns = append(patterns, textPatterns(trimmed)...)
	}
	if strings.Contains(value, "\n") { // a logger may indent or prefix each line
		for line := range strings.Lines(value) {
			if line = strings.TrimSpace(line); len(line) >= minLineLength {
				patterns = append(patterns, pattern{line, verbatim})
			}
		}
	}
	return patterns
}

func textPatterns(text string) []pattern {
	if !slices.ContainsFunc([]byte(text), func(b byte) bool { return !alphanumeric[b] }) {
		return []pattern{{text, verbatim}}
	}
	return []pattern{{text, verbatim}, {text, percentEncoded}, {text, backslashed}, {text, layered}}
}

// base64Patterns covers value encoded alone, and at each alignment within a
// longer text, where only the characters that it alone decides are known.
func base64Patterns(value string) []pattern {
	patterns := []pattern{{base64.StdEncoding.EncodeToString([]byte(value)), anyBase64}}
	for lead := range 3 {
		encoded := base64.StdEncoding.EncodeToString(append(make([]byte, lead), value...))
		patterns = append(patterns, pattern{encoded[(lead*8+5)/6 : (lead+len(value))*8/6], anyBase64})
	}
	return patterns
}
