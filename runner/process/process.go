// Package process starts programs for drafts: with terminals to write to, an
// environment and folder of their own, and nothing left running afterwards.
package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"
)

// Command is a program to start. It has no controlling terminal, so it cannot
// prompt, and its stderr is a PTY where the platform has them.
type Command struct {
	// Path is the program's file; see [Env.LookPath].
	Path string
	// Args does not include the program's name.
	Args []string
	Dir  string
	Env  Env
	// Terminal makes stdout a second PTY instead of a pipe.
	Terminal bool
	// Input makes stdin a pipe from [Process.Input]. Otherwise stdin is empty.
	Input bool
}

// Process is a started [Command] with all that it starts in turn. Call either
// [Process.Wait] or [Process.Discard], once.
type Process struct {
	// Input writes to the program's stdin if the command asked for that. It is
	// closed when the program ends, which also ends a blocked write.
	Input io.WriteCloser

	tree           *tree
	stdout, stderr *stream
}

// Run starts the command and waits for it as [Process.Wait] does.
func Run(ctx context.Context, command Command, stdout, stderr io.Writer) (exitCode int, err error) {
	process, err := Start(command)
	if err != nil {
		return 0, err
	}
	return process.Wait(ctx, stdout, stderr)
}

// Start starts the command. What it prints is held back until [Process.Wait].
// If this program dies, however it dies, the process and its descendants end too.
func Start(command Command) (*Process, error) {
	p := &Process{}
	if err := p.start(command); err != nil {
		p.close()
		if pathErr, ok := errors.AsType[*os.PathError](err); ok && pathErr.Path == command.Path {
			err = pathErr.Err
		}
		return nil, fmt.Errorf("cannot start %s: %w", command.Path, err)
	}
	return p, nil
}

func (p *Process) start(command Command) error {
	stdin, err := p.openStdin(command.Input)
	if err != nil {
		return err
	}
	defer stdin.Close()
	if p.stdout, err = openStream(command.Terminal); err != nil {
		return err
	}
	if p.stderr, err = openStream(true); err != nil {
		return err
	}
	p.tree, err = startTree(command, []*os.File{stdin, p.stdout.writer, p.stderr.writer})
	return err
}

func (p *Process) openStdin(piped bool) (*os.File, error) {
	if !piped {
		return os.Open(os.DevNull)
	}
	reader, writer, err := os.Pipe()
	if err == nil {
		p.Input = writer
	}
	return reader, err
}

// grace is how long a program that is asked to stop has to remove its lock files and the like.
const grace = 500 * time.Millisecond

// killPatience bounds the wait for a process that is stuck in the kernel.
const killPatience = 2 * time.Second

// Wait copies the program's output as it comes, byte for byte, until the program
// exits or ctx ends. Either way it then ends every process that the program started
// and copies what remains. A program that a signal ended has exit code 128 plus
// the signal's number. The error is ctx's if that ended first.
//
// Calls to one writer never overlap. One that fails is not written to again.
func (p *Process) Wait(ctx context.Context, stdout, stderr io.Writer) (exitCode int, err error) {
	var copying sync.WaitGroup
	copying.Go(func() { p.stdout.copyTo(&untilFailure{to: stdout}) })
	copying.Go(func() { p.stderr.copyTo(&untilFailure{to: stderr}) })

	exited, stopped := make(chan struct{}), make(chan struct{})
	disarm := context.AfterFunc(ctx, func() {
		defer close(stopped)
		p.tree.askToStop()
		select {
		case <-exited:
		case <-time.After(grace):
			p.tree.kill()
		}
	})
	state, err := p.tree.leader.Wait()
	close(exited)
	if err == nil {
		exitCode = exitCodeOf(state)
	}
	if !disarm() {
		<-stopped
		err = ctx.Err()
	}

	p.tree.kill()
	p.stdout.finish()
	p.stderr.finish()
	copying.Wait()
	p.close()
	return exitCode, err
}

// Discard ends the program and its descendants at once, and drops their output.
func (p *Process) Discard() {
	p.tree.kill()
	_, _ = p.Wait(context.Background(), io.Discard, io.Discard) // how it ended is known
}

func (p *Process) close() {
	if p.Input != nil {
		_ = p.Input.Close()
	}
	for _, s := range []*stream{p.stdout, p.stderr} {
		if s != nil {
			_, _ = s.reader.Close(), s.writer.Close()
		}
	}
	if p.tree != nil {
		p.tree.release()
	}
}

// stream carries stdout or stderr from a program's writer to our reader.
type stream struct{ reader, writer *os.File }

// untilFailure keeps a stream draining after its destination has gone, so that the program never blocks on it.
type untilFailure struct {
	to  io.Writer
	err error
}

func (u *untilFailure) Write(chunk []byte) (int, error) {
	if u.err == nil {
		_, u.err = u.to.Write(chunk)
	}
	return len(chunk), nil
}

func (c Command) spawn(attributes *os.ProcAttr) (*os.Process, error) {
	attributes.Dir = c.Dir
	attributes.Env = append(c.Env.list(), attributes.Env...)
	return os.StartProcess(c.Path, append([]string{c.Path}, c.Args...), attributes)
}
