package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"muster/internal/paste"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
)

func (r *run) pasteCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "paste FILE LIST [ROWS]",
		Short: "Add rows from a spreadsheet to one of a sheet's lists, all or none",
		Long: "Add rows to one of a sheet's lists, all or none, from the file ROWS or else from standard input.\n" +
			"Cells are separated by tabs, commas or semicolons. Without headings, they go in the order of the window's columns.",
		Example: "  muster paste Bannister gear kit.csv --units kg\n  printf 'Tracking\\nClimbing\\n' | muster paste Bannister skills",
		Args:    takes(2, 3),
	}
	unitsFlag := command.Flags().String("units", "", "read weights in `UNITS`: lb or kg (default: lb)")
	command.RunE = r.runE(func(args []string) error {
		units, err := sheets.UnitsSpec.Parse(*unitsFlag)
		if err != nil {
			return usageError{err}
		}
		// A mistake in the other arguments is found first, so that it does not wait for input.
		list, err := r.listToPasteInto(args[0], args[1])
		if err != nil {
			return err
		}
		text, err := readRows(args[2:], command.InOrStdin())
		if err != nil {
			return err
		}
		return r.paste(args[0], list, sheets.Units(units.Text), string(text))
	})
	return command
}

var errPasteInSession = errors.New("rows cannot be pasted into a session: name a character's sheet")

func (r *run) listToPasteInto(ref, key string) (sheets.List, error) {
	_, entry, err := r.locate(ref)
	if err != nil {
		return sheets.List{}, err
	}
	if session.Is(entry.Doc) {
		return sheets.List{}, errPasteInSession
	}
	return entry.Doc.List(key)
}

// readRows reads the file that is named, or else stdin.
func readRows(paths []string, stdin io.Reader) ([]byte, error) {
	if len(paths) > 0 && paths[0] != "-" {
		return library.ReadFile(paths[0], sheets.MaxFileSize)
	}
	data, err := io.ReadAll(io.LimitReader(stdin, sheets.MaxFileSize+1))
	if err == nil && len(data) > sheets.MaxFileSize {
		err = fmt.Errorf("it is larger than %d MB", sheets.MaxFileSize>>20)
	}
	if err != nil {
		return nil, fmt.Errorf("standard input cannot be read: %w", err)
	}
	return data, nil
}

func (r *run) paste(ref string, list sheets.List, units sheets.Units, text string) error {
	var addition paste.Addition
	after, err := r.update(ref, func(doc *sheets.Document) (step library.Step, err error) {
		addition, err = paste.Rows(doc, list.Key, shownColumns(doc.Game(), list), units, text)
		if err != nil {
			return step, err
		}
		longer, err := doc.Set(addition.Edits...)
		return library.Revise(addition.Label, doc, longer), err
	}, func(*session.Session) (library.Step, error) { return library.Step{}, errPasteInSession })
	if err != nil {
		return err
	}
	r.warn(addition.Warnings...)
	r.warnOf(after)
	done := fmt.Sprintf("Added %s to %s", sheets.Count(addition.Count, "row"), sheets.FullStop(after.doc.Title()))
	return r.print(done, describe(after, ""))
}

// shownColumns are the keys of the columns that the window has for a list, or all of them if it has no table.
func shownColumns(game *sheets.Game, list sheets.List) (keys []string) {
	for _, block := range game.Layout.Blocks() {
		table, isTable := block.(sheets.Table)
		if !isTable || table.List != list.Key {
			continue
		}
		for _, column := range table.Columns {
			if !column.PaperOnly {
				keys = append(keys, column.Key)
			}
		}
		return keys
	}
	for _, column := range list.Columns() {
		keys = append(keys, column.Key)
	}
	return keys
}
