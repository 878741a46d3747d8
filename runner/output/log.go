package output

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"sync"
)

const (
	// logKeep is how much of the start, and of the end, of each stream can be replayed.
	logKeep = 1 << 20
	// pageSize is what a terminal takes in without a stall that shows.
	pageSize = 64 << 10
	// chunkSize bounds a chunk, and so the overshoot of logKeep and pageSize.
	chunkSize = 16 << 10
	// chunkCost counts a chunk's bookkeeping, or alternating one-byte writes would take 64 MiB.
	chunkCost = 32
)

// Log is stdout and stderr in the order they were written, for a terminal. A
// reader goes at its own pace and never slows the writers: it misses the middle
// of a flood instead. The zero value is an empty log, safe for concurrent use.
type Log struct {
	// OnWrite, if set, is called after each write.
	OnWrite func()

	mu      sync.Mutex
	streams [2]struct{ head, tail chunks }
	size    int64
}

type chunk struct {
	offset int64 // among the bytes of both streams
	data   []byte
}

func (c chunk) end() int64 { return c.offset + int64(len(c.data)) }

type chunks struct {
	list []chunk
	cost int
	// dropped is the last dropped chunk's memory. With it a flood makes no garbage.
	dropped []byte
	flooded bool
}

func (c *chunks) add(offset int64, data []byte) {
	c.cost += len(data)
	if n := len(c.list); n > 0 && c.list[n-1].end() == offset && len(c.list[n-1].data)+len(data) <= chunkSize {
		c.list[n-1].data = append(c.list[n-1].data, data...)
		return
	}
	c.cost += chunkCost
	var room []byte
	if len(data) > cap(c.dropped)/2 { // or a few bytes would hold on to much more than they cost
		room, c.dropped = c.dropped[:0], nil
	}
	c.list = append(c.list, chunk{offset, append(room, data...)})
}

func (c *chunks) dropOldest() {
	for c.cost-chunkCost-len(c.list[0].data) >= logKeep {
		c.cost -= chunkCost + len(c.list[0].data)
		c.dropped, c.flooded = c.list[0].data, true
		c.list[0].data, c.list = nil, c.list[1:]
	}
}

// Stdout returns the writer of the first stream.
func (l *Log) Stdout() io.Writer { return logWriter{l, 0} }

// Stderr returns the writer of the second stream.
func (l *Log) Stderr() io.Writer { return logWriter{l, 1} }

type logWriter struct {
	log    *Log
	stream int
}

func (w logWriter) Write(data []byte) (int, error) {
	l := w.log
	l.mu.Lock()
	stream := &l.streams[w.stream]
	for piece := range slices.Chunk(data, chunkSize) {
		if stream.head.cost < logKeep {
			stream.head.add(l.size, piece)
		} else {
			stream.tail.add(l.size, piece)
			stream.tail.dropOldest()
		}
		l.size += int64(len(piece))
	}
	l.mu.Unlock()
	if l.OnWrite != nil && len(data) > 0 {
		l.OnWrite()
	}
	return len(data), nil
}

// Page is a stretch of a [Log].
type Page struct {
	// Data may begin or end within a character or an escape sequence.
	Data []byte `json:"data" ts_type:"string"`
	// Next is where the following page begins.
	Next int64 `json:"next"`
	// More is whether that page is there already.
	More bool `json:"more"`
}

// Read returns the page that begins at from, which is 0 or an earlier page's
// Next. A line in it stands for what the log no longer holds.
func (l *Log) Read(from int64) Page {
	l.mu.Lock()
	defer l.mu.Unlock()
	page := Page{Data: []byte{}, Next: from}
	for _, c := range l.chunksAfter(from) {
		if len(page.Data) >= pageSize {
			break
		}
		if gap := c.offset - page.Next; gap > 0 {
			page.Data = fmt.Appendf(page.Data, "\x1b[0m\n\x1b[2m[%d bytes left out]\x1b[0m\n", gap)
		}
		page.Data = append(page.Data, c.data[max(0, page.Next-c.offset):]...)
		page.Next = c.end()
	}
	page.More = page.Next < l.size
	return page
}

// chunksAfter returns, in order, the chunks of both streams that end after offset.
func (l *Log) chunksAfter(offset int64) []chunk {
	var after []chunk
	for _, stream := range l.streams {
		for _, list := range [][]chunk{stream.head.list, stream.tail.list} {
			first, _ := slices.BinarySearchFunc(list, offset+1, func(c chunk, end int64) int { return cmp.Compare(c.end(), end) })
			after = append(after, list[first:]...)
		}
	}
	slices.SortFunc(after, func(a, b chunk) int { return cmp.Compare(a.offset, b.offset) })
	return after
}
