package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"draftbench/app"
)

type publishFlags struct {
	composition string
	dryRun      bool
}

func publishCommand() *cobra.Command {
	flags := &publishFlags{}
	cmd := &cobra.Command{
		Use:   "publish -c NAME",
		Short: "Make a composition's changes the ones that are served",
		Long: `Publish every item that is new, changed or removed, all at once, and show each one's
diff and the state of its cases. A running 'draftbench serve -c NAME' uses them from
its next call.

Exit codes: 0 published or nothing to publish, 1 blocked by an invalid item, 2 could not run.`,
		Example: `  draftbench publish -c demo --dry-run
  draftbench test -c demo && draftbench publish -c demo`,
		Args:              takes(cobra.NoArgs),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return withComposition(flags.composition, flags.publish) },
	}
	requireComposition(cmd, &flags.composition)
	cmd.Flags().BoolVar(&flags.dryRun, "dry-run", false, "show and check the changes, and publish nothing")
	return cmd
}

func (f *publishFlags) publish(workbench *app.Workbench, id string) error {
	plan, err := workbench.Publishing.Plan(id)
	if err != nil {
		return err
	}
	stdout := newConsole(os.Stdout)
	if len(plan.Changes) == 0 {
		stdout.say("There is nothing to publish.")
		return nil
	}
	for _, change := range plan.Changes {
		if err := stdout.atOnce(func(to console) error { return sayChange(to, change) }); err != nil {
			return err
		}
	}

	blocked, err := workbench.Publishing.Check(id, plan.Picks())
	switch {
	case err != nil:
		return err
	case len(blocked) > 0:
		sayProblems(newConsole(os.Stderr), lo.Map(blocked, func(item app.Checked, _ int) checked {
			return checked{entry{Kind: item.Kind, Name: item.Name}, item.Problems}
		}))
		newConsole(os.Stderr).say("Nothing was published.")
		return exitFailed
	case f.dryRun:
		stdout.say("Would publish ", counted(len(plan.Changes), "change"), ".")
		return nil
	}
	if err := workbench.Publishing.Publish(id, plan.Picks()); err != nil {
		return err
	}
	stdout.say(painted{green, "Published "}, counted(len(plan.Changes), "change"), ".")
	return nil
}

func sayChange(to console, change app.PlannedChange) error {
	diff, err := change.Diff()
	if err != nil {
		return err
	}
	to.say(change.Change, " ", change.Ref(), stateOfCases(change))
	_, hunks, _ := strings.Cut(diff, "\n@@")
	for line := range strings.Lines("@@" + hunks) {
		line = strings.TrimSuffix(line, "\n")
		if colour, ok := map[byte]colour{'+': green, '-': red, '@': faint}[line[0]]; ok {
			to.say("  ", painted{colour, line})
		} else {
			to.say("  ", line)
		}
	}
	return nil
}

func stateOfCases(change app.PlannedChange) painted {
	switch mark := change.Mark; {
	case change.Removed:
		return painted{faint, ""}
	case change.Cases == 0:
		return painted{faint, " (no cases)"}
	case mark == nil:
		return painted{yellow, fmt.Sprintf(" (%s, not run on this revision)", counted(change.Cases, "case"))}
	case mark.Failed > 0:
		return painted{red, fmt.Sprintf(" (%d of %s failed)", mark.Failed, counted(change.Cases, "case"))}
	default:
		return painted{green, fmt.Sprintf(" (%s passed)", counted(mark.Passed, "case"))}
	}
}
