package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"muster/sheets"
	"muster/sheets/book"
)

func (r *run) contentFoeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "foe FILE [WHO]",
		Short: "Save a sheet, or a member of a session, to your bestiary",
		Long: "Save a sheet, or a member of a session, to your bestiary, without any wounds or conditions.\n" +
			"A session's action add then makes any number of copies.",
		Example: "  muster content foe Ambush \"Sapper 2\"\n  muster content foe Gantry --name Deserter --hit-dice 3d8+3\n" +
			"  muster do Ambush add bestiary=Sapper count=4",
		Args: takes(1, 2),
	}
	name := command.Flags().String("name", "", "call it `NAME`")
	hitDice := command.Flags().String("hit-dice", "", "let roll_hp=true roll `DICE` for its hit points")
	command.RunE = r.runE(func(args []string) error {
		sheet, err := r.findFoe(args[0], strings.Join(args[1:], ""))
		if err != nil {
			return err
		}
		beast, err := sheet.AsBeast(sheets.NameOr(*name, sheet.BeastName()))
		if err != nil {
			return err
		}
		beast.HitDice = *hitDice
		return r.putInBook(book.Bestiary(sheet.Game()), book.Entry{Given: beast.Entry()})
	})
	return command
}

// findFoe returns the sheet that a reference names or, in a session, that of the member who.
func (r *run) findFoe(ref, who string) (*sheets.Document, error) {
	found, err := r.find(ref)
	switch {
	case err != nil:
		return nil, err
	case found.table == nil && who != "":
		return nil, usagef("%s is not a session, so it has no member %q", found.doc.Title(), who)
	case found.table == nil:
		return found.doc, nil
	case who == "":
		return nil, usagef("%s is a session: say which of its members to save", found.doc.Title())
	}
	var names []string
	for _, m := range found.table.Members() {
		if m.Sheet != nil && (sheets.SameName(m.Name(), who) || m.ID == who) {
			return m.Sheet, nil
		}
		names = append(names, m.Name())
	}
	for _, m := range found.table.Members() { // "Wolf" is the first of the wolves
		if m.Sheet != nil && sheets.SameName(m.Sheet.BeastName(), who) {
			return m.Sheet, nil
		}
	}
	return nil, fmt.Errorf("%s has no member %q%s", found.doc.Title(), who, sheets.Suggest(who, names))
}
