package cli

import (
	"runtime/debug"
	"time"
)

const (
	// earlyPercent puts the first collection at 16 MiB of heap, in place of 4.
	earlyPercent = 400
	early        = 25 * time.Millisecond
)

// putOffFirstCollection lets most commands end before any garbage is collected.
// The libraries' init alone nearly fills the heap that Go starts with.
func putOffFirstCollection() {
	usual := debug.SetGCPercent(earlyPercent)
	time.AfterFunc(early, func() { debug.SetGCPercent(usual) })
}
