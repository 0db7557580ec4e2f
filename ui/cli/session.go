package cli

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
)

// A shown is a sheet, or a session with its members, as the commands print it.
type shown struct {
	doc   *sheets.Document
	table *session.Session // nil for a sheet
	path  string
}

func (s shown) values() *sheets.Values {
	if s.table != nil {
		return s.table.Values()
	}
	return s.doc.Values()
}

func (s shown) warnings() []string {
	if s.table != nil {
		return s.table.Warnings()
	}
	return s.doc.Warnings()
}

func (s shown) text() string {
	if s.table != nil {
		return export.SessionText(s.table)
	}
	return export.Text(s.doc)
}

// tallyText is the outcome of an action on several targets, as a small table.
func tallyText(table *session.Session) string {
	tally, _ := table.Tally()
	rows := [][]string{{"Who", "Roll", "Result", "Harm", "Now"}}
	for _, line := range tally.Lines {
		roll, harm := "", line.Harm
		if line.Roll.Known {
			roll = strconv.Itoa(line.Roll.N)
		}
		if line.BlowID != "" {
			harm += " (waiting)"
		}
		rows = append(rows, []string{line.Member.Name(), roll, line.Verdict, harm, table.Standing(line.Member).Status.Label})
	}
	return strings.TrimRight(export.Columns(rows), "\n")
}

func (r *run) locate(ref string) (*library.Library, library.Entry, error) {
	lib, err := r.library()
	if err != nil {
		return nil, library.Entry{}, err
	}
	entry, err := lib.Find(ref)
	return lib, entry, err
}

func (r *run) find(ref string) (shown, error) {
	_, entry, err := r.locate(ref)
	if err != nil {
		return shown{}, err
	}
	return r.withMembers(entry.Doc, entry.Path)
}

// withMembers prepares a document for printing, which for a session means loading its members.
func (r *run) withMembers(doc *sheets.Document, path string) (shown, error) {
	if !session.Is(doc) {
		return shown{doc: doc, path: path}, nil
	}
	lib, err := r.library()
	if err != nil {
		return shown{}, err
	}
	table, err := lib.Session(doc)
	return shown{doc, table, path}, err
}

// update makes a step on a sheet or a session, and returns it as it is afterwards.
func (r *run) update(
	ref string,
	onSheet func(*sheets.Document) (library.Step, error),
	onSession func(*session.Session) (library.Step, error),
) (shown, error) {
	lib, entry, err := r.locate(ref)
	if err != nil {
		return shown{}, err
	}
	after := shown{path: entry.Path}
	if session.Is(entry.Doc) {
		if after.table, err = lib.UpdateSession(ref, onSession); err == nil {
			after.doc = after.table.Doc()
		}
		return after, err
	}
	err = lib.Update(ref, func(doc *sheets.Document) (library.Step, error) {
		step, err := onSheet(doc)
		if err == nil {
			after.doc = step.Changes[0].After.Doc
		}
		return step, err
	})
	return after, err
}

func (r *run) logCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "log FILE [WORD]...",
		Short:   "Print the log of a sheet or a session, or the entries with all the words",
		Example: "  muster log Bannister\n  muster log \"Hill 881\" shock --json",
		Args:    takes(1, unlimited),
	}
	edits := command.Flags().Bool("edits", false, "include what was typed")
	players := command.Flags().Bool("players", false, "print a session's log as the players saw it")
	night := command.Flags().String("night", "", "print one game night, by its number or `title`")
	command.RunE = r.runE(func(args []string) error {
		_, entry, err := r.locate(args[0])
		if err != nil {
			return err
		}
		readLog := readOwnLog
		if *players {
			readLog = readPlayersLog
		}
		log, err := readLog(entry)
		if err == nil && *night != "" {
			log, err = library.NightIn(log, *night)
		}
		if err != nil {
			return err
		}
		log = slices.DeleteFunc(log, func(entry library.LogEntry) bool {
			return entry.Edit && !*edits || !entry.Matches(strings.Join(args[1:], " "))
		})
		return r.print(cmp.Or(export.LogText(log, r.Now().Location()), "Nothing is logged."), append([]library.LogEntry{}, log...))
	})
	return command
}
