package output_test

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"draftbench/runner/output"
)

func writeInPieces(w io.Writer, text string, size int) {
	for piece := range slices.Chunk([]byte(text), size) {
		_, _ = w.Write(piece)
	}
}

func TestPlainDropsEscapesHoweverTheyAreSplit(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b[1;31mred\x1b(B\x1b[m é\r\n":                         "red é\r\n",
		"\x1b]0;title\aa\x1b]8;;http://x\x1b\\link\x1b]8;;\x1b\\": "alink",
		"\x1b[?25l50%\r\x1b[K100%\x1b7\n":                         "50%\r100%\n",
		"\x1b]never closed\nnext":                                 "\nnext",
		"\x1bé":                                                   "é",
	} {
		for size := 1; size <= len(text); size++ {
			var got bytes.Buffer
			writeInPieces(output.Plain(&got), text, size)
			if got.String() != want {
				t.Errorf("%q in pieces of %d gave %q, want %q", text, size, got.String(), want)
			}
		}
	}
}

func TestCaptureCutsByCharacters(t *testing.T) {
	for _, extra := range []int{0, 1, output.TailChars, 300_000} {
		stream := []rune(strings.Repeat("😀", output.HeadChars-3) + strings.Repeat("é", extra) + "end")
		capture := output.NewCapture(0)
		writeInPieces(capture, string(stream), 4093)

		wantText, wantTail := string(stream), ""
		if extra > 0 {
			wantText = string(stream[:output.HeadChars]) + "\n[truncated]"
			wantTail = string(stream[len(stream)-output.TailChars:])
		}
		if text, tail := capture.Record(); text != wantText || tail != wantTail {
			t.Errorf("%d over the limit: got %d and %d bytes, want %d and %d", extra, len(text), len(tail), len(wantText), len(wantTail))
		}
	}
}

func TestCaptureKeepsAStreamWholeOrMarksItsMiddle(t *testing.T) {
	const limit = 1 << 20
	whole := strings.Repeat("x", limit)
	capture := output.NewCapture(limit)
	writeInPieces(capture, whole, 1000)
	if capture.Text() != whole {
		t.Error("a stream at the limit was changed")
	}

	capture = output.NewCapture(limit)
	writeInPieces(capture, "a"+strings.Repeat("€", limit)+"z", 1000)
	text := capture.Text()
	if !utf8.ValidString(text) || text[0] != 'a' || text[len(text)-1] != 'z' || !strings.Contains(text, " bytes left out]\n€") || len(text) > limit+40 {
		t.Errorf("a long stream became %d bytes: …%q…", len(text), text[limit/2-9:limit/2+40])
	}
}

func readAll(log *output.Log, from int64) string {
	var text strings.Builder
	for {
		page := log.Read(from)
		text.Write(page.Data)
		if from = page.Next; !page.More {
			return text.String()
		}
	}
}

func TestLogKeepsTheOrderOfBothStreams(t *testing.T) {
	var log output.Log
	fmt.Fprint(log.Stdout(), "one ")
	first := log.Read(0)
	fmt.Fprint(log.Stdout(), "two ")
	fmt.Fprint(log.Stderr(), "three ")
	fmt.Fprint(log.Stdout(), "four")
	if got := string(first.Data) + "|" + readAll(&log, first.Next); got != "one |two three four" {
		t.Error(got)
	}
}

func TestLogDropsTheMiddleOfAFloodButNotTheOtherStream(t *testing.T) {
	var log output.Log
	flood := strings.Repeat("0123456789abcde\n", 300_000)
	writeInPieces(log.Stdout(), "first\n"+flood, 5000)
	fmt.Fprint(log.Stderr(), "the one error\n")
	writeInPieces(log.Stdout(), flood+"last\n", 70_000)

	text := readAll(&log, 0)
	if !strings.HasPrefix(text, "first\n") || !strings.HasSuffix(text, "last\n") ||
		!strings.Contains(text, "the one error") || strings.Count(text, "bytes left out") != 2 {
		t.Errorf("the log is %q…%q", text[:20], text[len(text)-20:])
	}
	if size := len(text); size < 2_000_000 || size > 2_200_000 {
		t.Errorf("kept %d bytes, want about 2 MiB", size)
	}

	stored := log.Bytes()
	if replay, err := output.ParseLog(stored); err != nil || readAll(replay, 0) != text {
		t.Errorf("the stored log reads differently: %v", err)
	}
	if _, err := output.ParseLog(stored[:len(stored)-1]); err == nil {
		t.Error("a log cut short was accepted")
	}
}

func TestACheckpointIsWholeButForAFlood(t *testing.T) {
	var log output.Log
	lines := strings.Repeat("0123456789abcde\n", 100_000)
	writeInPieces(log.Stdout(), "first\n"+lines, 5000)
	fmt.Fprint(log.Stderr(), "the one error\n")
	if !slices.Equal(log.Checkpoint(), log.Bytes()) {
		t.Error("a checkpoint left out part of a log that is whole")
	}

	writeInPieces(log.Stdout(), lines+"last\n", 5000)
	whole := log.Bytes()
	replay, err := output.ParseLog(log.Checkpoint())
	if err != nil {
		t.Fatal(err)
	}
	text := readAll(replay, 0)
	if !strings.HasPrefix(text, "first\n") || !strings.HasSuffix(text, "last\n") || !strings.Contains(text, "the one error") ||
		len(text) < 256<<10 || len(text) > 300<<10 {
		t.Errorf("the checkpoint is %d bytes, %q…%q", len(text), text[:20], text[len(text)-20:])
	}
	if !slices.Equal(log.Bytes(), whole) {
		t.Error("a checkpoint changed the log")
	}
}

func TestInertSpellsOutWhatWouldSteerATerminal(t *testing.T) {
	if got, want := output.Inert("é\t\x1b[2J\r\n\u009b"), "é\t"+`\x1b[2J\r\n\u009b`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
