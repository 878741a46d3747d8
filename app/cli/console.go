package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/samber/lo"
	"golang.org/x/term"

	"draftbench/runner/draft"
	"draftbench/runner/output"
)

// console writes lines for a person to stdout or stderr.
type console struct {
	to io.Writer
	// colours is whether it is a terminal that shows them.
	colours bool
}

func newConsole(file *os.File) console {
	wanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return console{file, wanted && isTerminal(file) && enableEscapes(file)}
}

// atOnce gathers what speak says into few writes.
func (c console) atOnce(speak func(console) error) error {
	gathered := bufio.NewWriter(c.to)
	return cmp.Or(speak(console{gathered, c.colours}), gathered.Flush())
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// colour is the parameter of an SGR escape.
type colour string

const (
	red    colour = "1;31"
	green  colour = "1;32"
	yellow colour = "33"
	faint  colour = "2"
)

// painted is text that a terminal shows in a colour.
type painted struct {
	colour colour
	text   string
}

// say writes a line of parts, each a painted or anything that [fmt.Sprint] takes.
// Control characters in them, which may come from a file or a draft, are spelled out.
func (c console) say(parts ...any) {
	var line strings.Builder
	for _, part := range parts {
		switch paint, ok := part.(painted); {
		case !ok:
			line.WriteString(printable(fmt.Sprint(part)))
		case c.colours:
			fmt.Fprintf(&line, "\x1b[%sm%s\x1b[0m", paint.colour, printable(paint.text))
		default:
			line.WriteString(printable(paint.text))
		}
	}
	fmt.Fprintln(c.to, line.String())
}

func (c console) note(message string) { c.say(painted{faint, message}) }

func (c console) warn(message string) { c.say(painted{yellow, "warning: "}, message) }

// fail reports err, and each of several joined errors on a line of its own.
func (c console) fail(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			c.fail(err)
		}
		return
	}
	c.say(painted{red, "error: "}, strings.TrimSpace(err.Error()))
}

func printable(text string) string {
	return strings.Join(lo.Map(strings.Split(text, "\n"), func(line string, _ int) string { return output.Inert(line) }), "\n")
}

// printJSON writes value to stdout: on one line for a program, and indented for a terminal.
func printJSON(value any) error {
	if !isTerminal(os.Stdout) {
		out := bufio.NewWriterSize(os.Stdout, 64<<10)
		return cmp.Or(draft.EncodeTo(out, value), out.WriteByte('\n'), out.Flush())
	}
	encoded, err := draft.Encode(value)
	if err == nil {
		_, err = fmt.Println(encoded.Indented())
	}
	return err
}

// counted returns "1 item" or "2 items".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// namesShown is how many names a message lists.
const namesShown = 20

// listed returns names as indented lines, to follow a heading.
func listed(names []string) string {
	text := "\n  " + strings.Join(names[:min(len(names), namesShown)], "\n  ")
	if more := len(names) - namesShown; more > 0 {
		text += fmt.Sprintf("\n  and %d more", more)
	}
	return text
}
