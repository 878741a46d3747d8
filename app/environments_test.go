package app_test

import (
	"fmt"
	"testing"

	"github.com/samber/lo"
)

func TestAnEditOfVariablesKeepsAnothersChanges(t *testing.T) {
	b := newBench(t)
	seen := map[string]string{"KEPT": "1", "EDITED": "1", "REMOVED": "1"}
	lo.Must0(b.Environments.SetVariables(b.id, "", nil, seen))
	lo.Must0(b.Environments.SetVariables(b.id, "", nil, map[string]string{"KEPT": "theirs", "ADDED": "theirs"}))
	lo.Must0(b.Environments.SetVariables(b.id, "", seen, map[string]string{"KEPT": "1", "EDITED": "mine"}))
	equal(t, fmt.Sprint(lo.Must(b.Environment(b.id, "")).Variables), "map[ADDED:theirs EDITED:mine KEPT:theirs]")
}
