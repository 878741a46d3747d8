//go:build unix

package process

import (
	"errors"
	"io"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

const chunkSize = 64 << 10

type chunk [chunkSize]byte

var chunks = sync.Pool{New: func() any { return new(chunk) }}

// maxLeftover is more than a pipe or a PTY holds. It ends the copying when a
// process beyond our reach, such as one under sudo, goes on printing.
const maxLeftover = 2 << 20

// copyTo copies until [stream.finish] has been called and the stream is empty.
func (s *stream) copyTo(w io.Writer) {
	conn, err := s.reader.SyscallConn()
	if err != nil {
		return
	}
	var writing sync.WaitGroup
	defer writing.Wait()
	copyWaiting := func(fd uintptr) (full bool) {
		buffer := chunks.Get().(*chunk)
		n := readWaiting(int(fd), buffer[:])
		write := func() {
			if n > 0 {
				_, _ = w.Write(buffer[:n])
			}
			chunks.Put(buffer)
		}
		writing.Wait()
		if n < chunkSize {
			write()
			return false
		}
		writing.Go(write) // a flood is masked on one core while it is read on another
		return true
	}
	for conn.Read(copyWaiting) == nil { //nolint:revive // Read does the work, and waits whenever the stream is empty
	}
	_ = conn.Control(func(fd uintptr) {
		for range maxLeftover / chunkSize {
			if !copyWaiting(fd) {
				return
			}
		}
	})
}

// readWaiting fills buffer as far as it can without waiting. A PTY gives 4 KiB a
// read at most, and everything downstream is cheaper in larger pieces.
func readWaiting(fd int, buffer []byte) (filled int) {
	for filled < len(buffer) {
		n, err := unix.Read(fd, buffer[filled:])
		if n <= 0 && !errors.Is(err, unix.EINTR) {
			break
		}
		filled += max(n, 0)
	}
	return filled
}

// finish says that nothing more will be written.
func (s *stream) finish() { _ = s.reader.SetReadDeadline(time.Unix(1, 0)) }
