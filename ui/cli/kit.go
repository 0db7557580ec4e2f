package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"muster/sheets"
	"muster/sheets/book"
)

func (r *run) contentKitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "kit FILE NAME [LIST | LIST.ROW]...",
		Short: "Save a sheet's weapons, gear and skills as a kit",
		Long: "Save a sheet's weapons, gear and skills to your book as a kit: all of them, or the lists and rows that are named.\n" +
			"The action add_kit then gives it to any character.",
		Example: "  muster content kit Bannister Point\n  muster content kit Bannister Point gear weapons.1\n" +
			"  muster do Tolliver add_kit kit=Point",
		Args: takes(2, unlimited),
		RunE: r.runE(func(args []string) error { return r.saveKit(args[0], args[1], args[2:]) }),
	}
}

func (r *run) saveKit(ref, name string, wanted []string) error {
	found, err := r.find(ref)
	if err != nil {
		return err
	}
	list, err := book.Find(found.doc.Game(), sheets.KeyKits)
	if err != nil {
		return fmt.Errorf("%s is a %s, which has no kits", found.doc.Title(), found.doc.Game().Noun)
	}
	rows, err := kitRows(found.doc, wanted)
	if err != nil {
		return err
	}
	kit, err := found.doc.KitOf(name, rows)
	if err != nil {
		return err
	}
	return r.putInBook(list, book.Entry{Given: kit.Entry()})
}

func (r *run) putInBook(list book.List, entry book.Entry) error {
	var effects []book.Effect
	err := r.updateBook("Save "+entry.Name()+" to my book", func(own book.Book) (after book.Book, err error) {
		after, effects, err = own.Put(list, entry)
		return after, err
	})
	if err != nil {
		return err
	}
	return r.printEffects([]book.Entry{entry}, effects)
}

// kitRows reads names such as "gear" and "weapons.2". With none, it gives every row that a kit can hold.
func kitRows(doc *sheets.Document, wanted []string) (rows []sheets.RowKey, err error) {
	if len(wanted) == 0 {
		wanted = sheets.KitLists
	}
	for _, text := range wanted {
		key, digits, isRow := strings.Cut(strings.ToLower(text), ".")
		if !slices.Contains(sheets.KitLists, key) {
			return nil, usagef("a kit holds %s, not %q", sheets.OneOf(sheets.KitLists), text)
		}
		count := sheets.Table{List: key}.Source(doc).Len()
		number, err := strconv.Atoi(digits)
		if isRow && (err != nil || number < 1 || number > count) {
			return nil, fmt.Errorf("there is no %s: the list has %s", text, sheets.Count(count, "row"))
		}
		for i := range count {
			if row := (sheets.RowKey{List: key, Index: i}); (!isRow || i == number-1) && !slices.Contains(rows, row) {
				rows = append(rows, row)
			}
		}
	}
	return rows, nil
}
