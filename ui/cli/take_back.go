package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
)

func (r *run) takeBackCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "take-back SESSION [ID]",
		Short: "Take back damage or healing in a session's log, or move it to someone else",
		Long: "Take back damage or healing in a session's log, or move it to someone else. The rolls since then stand.\n" +
			"With no ID, it lists what can be taken back, newest first.",
		Example: "  muster take-back Friday\n  muster take-back Friday k3x7mq2a\n  muster take-back Friday k3x7mq2a --to \"Sapper 3\"",
		Args:    takes(1, 2),
	}
	to := command.Flags().String("to", "", "the `member` who takes it instead")
	return r.rolling(command, func(args []string, roller *dice.Roller) error {
		lib, entry, err := r.locate(args[0])
		switch {
		case err != nil:
			return err
		case !session.Is(entry.Doc):
			return fmt.Errorf("%s is not a session", entry.Doc.Title())
		case len(args) == 1 && *to != "":
			return usagef("--to needs the ID of what is to be moved")
		case len(args) == 1:
			return r.listHarms(entry.Path)
		}
		var event session.Event
		after, err := lib.UpdateSession(args[0], func(table *session.Session) (library.Step, error) {
			log, err := newestFirst(entry.Path) // under the lock, so that two commands cannot both take it back
			if err != nil {
				return library.Step{}, err
			}
			slip, err := library.FindSlip(slices.Values(log), args[1])
			if err != nil {
				return library.Step{}, err
			}
			slip.MoveTo = *to
			event, err = table.TakeBack(slip, sheets.Request{Dice: roller})
			return library.Played(event), err
		})
		if err != nil {
			return err
		}
		return r.printOutcome(event.Outcome, after.Values())
	})
}

func newestFirst(sheetPath string) ([]library.LogEntry, error) {
	log, err := library.ReadLog(sheetPath)
	slices.Reverse(log)
	return log, err
}

func (r *run) listHarms(sheetPath string) error {
	log, err := newestFirst(sheetPath)
	if err != nil {
		return err
	}
	harms := []session.Harm{}
	var lines []string
	for _, entry := range log {
		for _, harm := range entry.Standing() {
			harms = append(harms, harm)
			lines = append(lines, harm.ID+"  "+entry.Time.In(r.Now().Location()).Format("2006-01-02 15:04")+"  "+harm.Label)
		}
	}
	return r.print(cmp.Or(strings.Join(lines, "\n"), "There is nothing to take back."), harms)
}
