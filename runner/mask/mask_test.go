package mask_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"draftbench/runner/draft"
	"draftbench/runner/mask"
)

func masker(values ...string) *mask.Masker {
	m := &mask.Masker{}
	m.Add(values...)
	return m
}

func TestEachFormIsMasked(t *testing.T) {
	const secret = `p@ss "w/9"+é\%`
	for name, form := range map[string]string{
		"as it is":              secret,
		"in a query":            url.QueryEscape(secret),
		"in a path":             url.PathEscape(secret),
		"in lower-case hex":     `p%40ss%20%22w%2f9%22%2b%c3%a9%5c%25`,
		"in JSON":               `p@ss \"w/9\"+é\\%`,
		"in ASCII-only JSON":    `p@ss \"w\/9\"\u002B\u00e9\\%`,
		"in JSON within JSON":   `p@ss \\\"w/9\\\"+\\u00e9\\\\%`,
		"in a URL within JSON":  `p@ss%20\"w/9\"+é\\%`,
		"in JSON within a URL":  url.QueryEscape(`p@ss \"w/9\"+é\\%`),
		"in a URL within a URL": url.QueryEscape(url.QueryEscape(secret)),
		"in HTML":               `p@ss &quot;w&#x2F;9&#34;&#43;é\%`,
		"escaped for a shell":   `p@ss\ \"w/9\"+é\\%`,
		"in base64":             base64.StdEncoding.EncodeToString([]byte(secret)),
		"in base64 in a query":  url.QueryEscape(base64.StdEncoding.EncodeToString([]byte(secret))),
	} {
		if got := masker(secret).Text("<" + form + ">"); got != "<[redacted]>" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestText(t *testing.T) {
	for _, c := range []struct {
		name       string
		secrets    []string
		text, want string
	}{
		{"too short", []string{"abc", "ééé"}, "abc ééé", "abc ééé"},
		{"a near miss", []string{"abcd"}, "abc abd ab", "abc abd ab"},
		{"overlapping", []string{"abcd", "cdef"}, "-abcdef-", "-[redacted]-"},
		{"one within another", []string{"bcde", "abcdefg"}, "abcdefg bcde", "[redacted] [redacted]"},
		{"twice in a row", []string{"abcd"}, "abcdabcd", "[redacted][redacted]"},
		{"part of the marker", []string{"dact"}, "[redacted] dact", "[redacted] [redacted]"},
		{"highlighted", []string{"sk-12345"}, "\x1b[31msk-\x1b[0m12345!", "\x1b[31m[redacted]\x1b[m!"},
		{"several lines", []string{"line one\nline two"}, "line one\r\nline two\n", "[redacted]\n"},
		{"its lines indented", []string{"line one\nline two"}, "> line one\n> line two", "> [redacted]\n> [redacted]"},
		{"without its final newline", []string{"abcd\n"}, "abcd.", "[redacted]."},
	} {
		if got := masker(c.secrets...).Text(c.text); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestForRunKnowsWhatIsSecret(t *testing.T) {
	m := mask.ForRun(
		draft.Environment{Variables: map[string]string{"V": "variable"}, Secrets: []draft.Secret{
			{Name: "admin", Value: `{"user":"annabel","password":"hunter-2","pin":90210,"codes":["code-1"],"on":true}`},
		}},
		[]string{"GH_TOKEN=inherited", "MY_SECRET=short", "TOKEN_FILE=/some/path"},
	)
	got := m.Text("variable annabel hunter-2 90210 code-1 true inherited short /some/path")
	if want := "variable annabel [redacted] [redacted] [redacted] true [redacted] short /some/path"; got != want {
		t.Error(got)
	}
}

func TestCopyMasksEveryFieldAndLeavesTheOriginal(t *testing.T) {
	type record struct {
		Status  draft.Status
		Value   draft.JSON
		Lines   []string
		Headers map[string]string
		Next    *record
	}
	build := func(text string, value draft.JSON) record {
		return record{"passed", value, []string{text}, map[string]string{text: text}, &record{Lines: []string{text}}}
	}
	const value = `{"passed":["a \"passed\"",-1234.5e3,12,true,null]}`
	original := build("passed", value)
	got := mask.Copy(masker("passed", "1234"), original)
	if diff := cmp.Diff(build("[redacted]", `{"[redacted]":["a \"[redacted]\"","-[redacted].5e3",12,true,null]}`), got); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(build("passed", value), original); diff != "" {
		t.Errorf("the original changed: %s", diff)
	}
}

func TestWriterHoldsBackOnlyWhatCouldBeASecret(t *testing.T) {
	var seen bytes.Buffer
	m := masker("top-secret")
	w := m.Writer(&seen)
	fmt.Fprint(w, "ready\ntop-")
	if seen.String() != "ready\n" {
		t.Errorf("so far %q", seen.String())
	}
	m.Add("fetched-token")
	fmt.Fprint(w, "shelf fetched-token top")
	if err := w.Close(); err != nil || seen.String() != "ready\ntop-shelf [redacted] top" {
		t.Errorf("in the end %q, %v", seen.String(), err)
	}
}

func streamed(m *mask.Masker, text string, nextSize func() int) string {
	var seen bytes.Buffer
	w := m.Writer(&seen)
	for text != "" {
		size := min(nextSize(), len(text))
		_, _ = io.WriteString(w, text[:size])
		text = text[size:]
	}
	_ = w.Close()
	return seen.String()
}

func wrapped(text string, width int) string {
	if len(text) <= width {
		return text
	}
	return text[:width] + "\n" + wrapped(text[width:], width)
}

func TestALineIsNotHeldBackForItsLastLetter(t *testing.T) {
	for _, line := range []string{"the end\n", "the \x1b[1mend\x1b[0m\n"} {
		var passed strings.Builder
		w := masker("tok-0123456789").Writer(&passed) // which is dG9r… in base64
		if _, _ = io.WriteString(w, line); passed.String() != line {
			t.Errorf("only %q has passed", passed.String())
		}
	}
}

func TestNoWayOfSplittingLetsASecretThrough(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	alphabet := []rune("abAB01 %+/\\\"'&<\n-é€😀")
	word := func(length int) string {
		runes := make([]rune, length)
		for i := range runes {
			runes[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(runes)
	}
	for range 400 {
		secrets := []string{word(4 + random.IntN(60)), word(4 + random.IntN(4))}
		var text string
		var forbidden []string
		for range 4 {
			secret := secrets[random.IntN(2)]
			inJSON, _ := json.Marshal(secret)
			ascii := strconv.QuoteToASCII(strings.ReplaceAll(secret, "😀", "")) // Go has its own escape for these
			forms := []string{secret, url.QueryEscape(secret), url.PathEscape(secret), string(inJSON[1 : len(inJSON)-1])}
			if !strings.Contains(secret, "😀") {
				forms = append(forms, ascii[1:len(ascii)-1])
			}
			form := forms[random.IntN(len(forms))]
			forbidden = append(forbidden, form)
			text += word(random.IntN(5)) + form

			encoded := base64.URLEncoding.EncodeToString([]byte(word(random.IntN(3)) + secret + word(1)))
			forbidden = append(forbidden, wrapped(encoded, 20))
			text += word(random.IntN(5)) + wrapped(encoded, 20)
		}

		m := masker(secrets...)
		whole := streamed(m, text, func() int { return len(text) })
		for _, form := range forbidden {
			if strings.Contains(whole, form) {
				t.Fatalf("secrets %q: %q is left in %q", secrets, form, whole)
			}
		}
		for _, longest := range []int{1, 3, 40} {
			if split := streamed(m, text, func() int { return 1 + random.IntN(longest) }); split != whole {
				t.Fatalf("secrets %q in %q:\nsplit %q\nwhole %q", secrets, text, split, whole)
			}
		}
	}
}

func FuzzWriter(f *testing.F) {
	f.Add("a b%c\\d", "x", "a+b%25\x1b[1mc", uint8(2))
	f.Add("пароль-ключ", "паро", "%D0%BF", uint8(0))
	f.Fuzz(func(t *testing.T, secret, before, after string, size uint8) {
		m, text := masker(secret), before+secret+after
		whole := streamed(m, text, func() int { return len(text) })
		if split := streamed(m, text, func() int { return int(size) + 1 }); split != whole {
			t.Errorf("split %q, whole %q", split, whole)
		}
		if len([]rune(secret)) >= 4 && !strings.Contains(whole, mask.Marker) {
			t.Errorf("nothing was masked in %q", whole)
		}
	})
}

func BenchmarkFlood(b *testing.B) {
	random := rand.NewChaCha8([32]byte{})
	noise := func(size int) string {
		raw := make([]byte, size)
		_, _ = random.Read(raw)
		return base64.StdEncoding.EncodeToString(raw)
	}
	flood := []byte(noise(3 << 10))
	for _, count := range []int{1, 100} {
		b.Run(fmt.Sprint(count, " secrets"), func(b *testing.B) {
			m := masker()
			for range count {
				m.Add(noise(24))
			}
			w := m.Writer(io.Discard)
			b.SetBytes(int64(len(flood)))
			for b.Loop() {
				_, _ = w.Write(flood)
			}
		})
	}
}
