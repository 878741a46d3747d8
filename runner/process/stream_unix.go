//go:build unix

package process

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// The size of a PTY is fixed, so that output does not depend on who is watching.
var terminalSize = unix.Winsize{Col: 120, Row: 40}

// openStream returns a PTY or a pipe. We keep the program's end open until all is
// read, because macOS may drop what is left in a PTY when its last writer closes.
func openStream(terminal bool) (*stream, error) {
	if !terminal {
		reader, writer, err := os.Pipe()
		if err != nil {
			return nil, err
		}
		return &stream{reader, writer}, nil
	}
	master, writer, err := pty.Open()
	if err != nil {
		return nil, fmt.Errorf("open a terminal: %w", err)
	}
	defer master.Close()
	reader, err := pollable(master)
	if err = errors.Join(err, passBytesThrough(int(writer.Fd()))); err != nil {
		_, _ = reader.Close(), writer.Close()
		return nil, fmt.Errorf("set up a terminal: %w", err)
	}
	// On macOS kqueue may refuse a PTY. Nothing would then read it, and the program would block.
	if errors.Is(reader.SetReadDeadline(time.Time{}), os.ErrNoDeadline) {
		_, _ = reader.Close(), writer.Close()
		return openStream(false)
	}
	return &stream{reader, writer}, nil
}

// pollable returns a copy of file whose reads a deadline can interrupt. The pty package's own cannot be.
func pollable(file *os.File) (*os.File, error) {
	fd, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	err = unix.SetNonblock(fd, true)
	return os.NewFile(uintptr(fd), file.Name()), err
}

func passBytesThrough(terminal int) error {
	modes, err := unix.IoctlGetTermios(terminal, getTermios)
	if err != nil {
		return err
	}
	modes.Oflag &^= unix.OPOST
	// Some prompts read their answer from stderr. They get the end of input at once.
	modes.Lflag &^= unix.ICANON
	modes.Cc[unix.VMIN], modes.Cc[unix.VTIME] = 0, 0
	return errors.Join(
		unix.IoctlSetTermios(terminal, setTermios, modes),
		unix.IoctlSetWinsize(terminal, unix.TIOCSWINSZ, &terminalSize),
	)
}
