package sheets_test

import (
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/session"
)

func TestAnEditThatIsTooLargeIsRefusedAsItIsMade(t *testing.T) {
	long := strings.Repeat("x", 11<<20)
	doc, err := sheetstest.New(t, "recon", "").Doc.Set(sheets.Edit{Key: "notes", Text: long})
	check.OK(t, err)
	for _, edit := range []sheets.Edit{
		{Key: "gm_notes", Text: long},
		{Key: "gear.1.name", Text: long},
		{Key: "unit", Text: strings.Repeat("\x01", 2<<20)}, // each takes six bytes in a file
	} {
		_, err = doc.Set(edit)
		check.Error(t, err, "at most 20 MB")
	}

	empty, err := session.New(session.Kind(sheetstest.Games(t)), sheets.Edit{Key: "rules", Text: "recon"})
	check.OK(t, err)
	table, err := session.Open(empty, session.Shelf{Find: func(string) (*sheets.Document, error) { return doc, nil }})
	check.OK(t, err)
	_, err = table.Do(sheetstest.Request("add side=foes file=long count=2"))
	check.Error(t, err, "at most 20 MB")
}
