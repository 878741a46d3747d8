package app

import (
	"context"
	"fmt"
	"time"

	"draftbench/runner"
	"draftbench/runner/draft"
	"draftbench/runner/mask"
	"draftbench/runner/output"
	"draftbench/storage"
)

// Launch is a run that has been recorded and has started.
type Launch struct {
	// Started is its record at that moment.
	Started draft.Run

	job  *runner.Job
	done chan struct{}
	run  draft.Run
	err  error
}

// Undeclared words a warning for each input that was given and does not reach the draft.
func (l *Launch) Undeclared() []string { return l.job.Undeclared() }

// Wait returns the finished record. An error means that it could not be stored.
func (l *Launch) Wait() (draft.Run, error) {
	<-l.done
	return l.run, l.err
}

const (
	// outputDelay gathers live output into about a frame's worth.
	outputDelay = 25 * time.Millisecond
	// progressDelay is as slow as still looks live, since each step is a synced write.
	progressDelay = 100 * time.Millisecond
	// checkpointDelay bounds the output that is lost if this process is killed.
	checkpointDelay = time.Second
)

// Start records a run, announces it, and executes it in this process until it ends or ctx does.
func (w *Workbench) Start(ctx context.Context, order Order) (*Launch, error) {
	log := &output.Log{}
	job, refusal, err := w.prepare(order, log)
	if err != nil {
		return nil, err
	}
	ref := RunRef{order.CompositionID, job.Record.ID}
	ctx, stop := context.WithCancel(ctx)
	if err := w.live.add(ref.RunID, liveRun{log, stop}); err != nil {
		stop()
		return nil, err
	}
	if err := w.recordStart(order, job); err != nil {
		w.live.remove(ref.RunID)
		return nil, err
	}

	notify := throttled(ctx, outputDelay, func() { w.announce(EventOutput, ref) })
	checkpoint := throttled(ctx, checkpointDelay, func() {
		_ = w.saveRun(ref.CompositionID, job.Snapshot(), log.Checkpoint()) // the last save reports a failing store
	})
	log.OnWrite = func() { notify(); checkpoint() }
	job.OnProgress = throttled(ctx, progressDelay, func() {
		if w.saveRun(ref.CompositionID, job.Snapshot(), nil) == nil {
			w.announce(EventProgress, ref)
		}
	})

	launch := &Launch{Started: job.Record, job: job, done: make(chan struct{})}
	go func() {
		defer close(launch.done)
		defer w.live.remove(ref.RunID)
		if refusal != nil {
			launch.run = job.Refuse(refusal)
		} else {
			launch.run = job.Run(ctx)
		}
		if err := w.recordEnd(ref.CompositionID, job, launch.run, log.Bytes()); err != nil && !storage.IsNotFound(err) {
			launch.err = fmt.Errorf("the run ended as %s, but could not be stored: %w", launch.run.Status, err)
		}
		w.announceRun(ref.CompositionID, launch.run)
		if launch.run.IsConsole() { // it may have taken the place of a row
			w.announce(EventChange, Change{Topic: TopicRuns, CompositionID: ref.CompositionID})
		}
	}()
	return launch, nil
}

func (w *Workbench) recordStart(order Order, job *runner.Job) error {
	err := w.store.Update(func(tx *storage.Tx) error {
		if order.remember {
			test := order.Test
			test.Call = mask.Copy(job.Masker, test.Call)
			if err := tx.RememberTest(order.CompositionID, test); err != nil {
				return err
			}
		}
		return tx.StartRun(order.CompositionID, job.Record, w.store.Peers.Self())
	})
	if err == nil {
		w.announceRun(order.CompositionID, job.Record)
	}
	return err
}

func (w *Workbench) saveRun(compositionID string, run draft.Run, log []byte) error {
	return w.store.Update(func(tx *storage.Tx) error { return tx.SaveRun(compositionID, run, log) })
}

func (w *Workbench) recordEnd(compositionID string, job *runner.Job, run draft.Run, log []byte) error {
	return w.store.Update(func(tx *storage.Tx) error {
		if run.StdoutTail != "" { // the record is not enough to make the answer from
			tx.KeepAnswer(compositionID, run.ID, job.Answer(run))
		}
		return tx.SaveRun(compositionID, run, log)
	})
}
