package faults

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/samber/lo"
)

// usage is what a machine's servers hold.
type usage struct{ goroutines, descriptors, processes, temporaryFolders int }

func (m *machine) usage(servers []server) (u usage, stacks string) {
	for _, s := range servers {
		_ = os.Remove(m.path("goroutines"))
		lo.Must0(s.cmd.Process.Signal(syscall.SIGUSR1))
		var profile []byte
		until(m.t, func() (err error) { profile, err = os.ReadFile(m.path("goroutines")); return err })
		var count int
		lo.Must(fmt.Sscanf(string(profile), "goroutine profile: total %d", &count))
		u.goroutines, stacks = u.goroutines+count, stacks+string(profile)
		u.descriptors += len(lo.Must(os.ReadDir(fmt.Sprintf("/proc/%d/fd", s.cmd.Process.Pid))))
	}
	// A browser keeps as many helpers as it sees fit.
	u.processes = lo.CountBy(lo.Values(m.processes()), func(line string) bool { return !strings.Contains(line, "--type=") })
	u.temporaryFolders = len(lo.Must(filepath.Glob(filepath.Join(m.tmp, "*", "*"))))
	return u, stacks
}

// settled returns the usage once the spare processes have started.
func (m *machine) settled(servers []server) (last usage) {
	for same := 0; same < 5; same++ {
		if now, _ := m.usage(servers); now != last {
			last, same = now, 0
		}
		time.Sleep(50 * time.Millisecond)
	}
	return last
}

func diskUse(dir string) (bytes int64) {
	for _, path := range lo.Must(filepath.Glob(filepath.Join(dir, "*", "*"))) {
		if info, err := os.Stat(path); err == nil {
			bytes += info.Sys().(*syscall.Stat_t).Blocks * 512
		}
	}
	return bytes
}

func TestEachOfManyCallersGetsItsOwnAnswerAndNothingPilesUp(t *testing.T) {
	t.Parallel()
	runs, atOnce := scale(100, 10_000), scale(60, 500)
	m := newMachine(t)
	m.installKinds()
	servers := []server{m.serve("mcp", "-c", "demo"), m.serve("mcp", "-c", "demo"), m.serve("serve", "-c", "demo")}
	anyCaller := regexp.MustCompile(`caller-\d+-`)
	run := func(n int, s server, k kind) {
		v := fmt.Sprint("caller-", n, "-")
		tool, arguments := k.test(v)
		if s == servers[2] {
			tool, arguments = k.name, k.inputs(v)
		}
		whole, text, err := s.ask(tool, arguments)
		failed := strings.Contains(whole, `"isError":true`) || s != servers[2] && !strings.HasPrefix(text, "PASSED")
		if heard := lo.Uniq(anyCaller.FindAllString(whole, -1)); err != nil || failed || !slices.Equal(heard, []string{v}) {
			t.Errorf("%s of %s got %v %.1000s", v, k.name, err, whole)
		}
	}
	var callers sync.WaitGroup
	for _, s := range servers {
		callers.Go(func() {
			for _, k := range kinds {
				run(0, s, k)
			}
		})
	}
	callers.Wait()
	before, diskBefore, began := m.settled(servers), diskUse(m.home), time.Now()

	mix := lo.FlatMap(kinds, func(k kind, _ int) []kind { return slices.Repeat([]kind{k}, k.share) })
	rand.New(rand.NewPCG(7, 8)).Shuffle(len(mix), func(i, j int) { mix[i], mix[j] = mix[j], mix[i] })
	var started atomic.Int64
	for range atOnce {
		callers.Go(func() {
			for n := int(started.Add(1)); n <= runs && !t.Failed(); n = int(started.Add(1)) {
				run(n, servers[n%len(servers)], mix[n%len(mix)])
			}
		})
	}
	callers.Wait()
	took := time.Since(began)

	var after usage
	until(t, func() error {
		now, stacks := m.usage(servers)
		after = now
		return unless(now.goroutines <= before.goroutines && now.descriptors <= before.descriptors &&
			now.processes <= before.processes && now.temporaryFolders <= before.temporaryFolders,
			"before the load %+v, and after it %+v\n%s", before, now, stacks)
	})
	// The histories are capped, and Badger merges its tables once there are two logs' worth of fresh ones.
	const slack = 32 << 20
	until(t, func() error {
		return unless(diskUse(m.home) < diskBefore+slack, "the store grew from %d to %d bytes", diskBefore, diskUse(m.home))
	})
	t.Logf("%d runs, %d at once, in %v; before %+v, after %+v; the store went from %d to %d KiB",
		runs, atOnce, took, before, after, diskBefore>>10, diskUse(m.home)>>10)
	for _, s := range servers {
		s.end()
	}
}
