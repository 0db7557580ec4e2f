package export

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
)

// readsBack checks that whatever is accepted can be saved, and is then read as the same.
func readsBack(t *testing.T, kinds sheets.Games, doc *sheets.Document) {
	data, err := doc.Encode()
	check.OK(t, err)
	again, err := kinds.Decode(data)
	check.OK(t, err)
	if !again.Equal(doc) {
		t.Fatalf("it changes when it is saved:\n%s", data)
	}
}

func FuzzReadSheet(f *testing.F) {
	fixtures, err := filepath.Glob("../sheets/testdata/*.muster")
	check.OK(f, err)
	for i, path := range fixtures {
		data, err := os.ReadFile(path)
		check.OK(f, err)
		f.Add(data, uint8(i))
	}
	kinds := library.Kinds(sheetstest.Games(f))
	f.Fuzz(func(t *testing.T, data []byte, pick uint8) {
		doc, err := kinds.Decode(data)
		if err != nil {
			return
		}
		readsBack(t, kinds, doc)
		roller := dice.NewRoller(dice.Seeded(1))
		if table, err := session.Open(doc, session.Shelf{Get: func(string) *sheets.Document { return nil }}); err == nil {
			SessionText(table)
			call := sheets.Call{Action: []string{"next", "apply", "new_day"}[pick%3]}
			if event, err := table.Do(sheets.Request{Call: call, Dice: roller}); err == nil {
				readsBack(t, kinds, event.Changes[0].After)
			}
		}
		Text(doc)
		if doc.Game().Gathers {
			return
		}
		action := doc.Actions()[int(pick)%len(doc.Actions())]
		if after, _, err := doc.Do(sheets.Request{Call: sheets.Call{Action: action.Key}, Dice: roller}); err == nil {
			readsBack(t, kinds, after)
		}
	})
}

// TinyPDF has no pages, only a catalog with some entries, and objects that are numbered from 2.
func TinyPDF(entries string, objects ...string) string {
	objects = append([]string{"<< /Type /Catalog " + entries + " >>"}, objects...)
	body, table := "%PDF-1.4\n", fmt.Sprintf("xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(body))
		body += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Sprintf("%s%strailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n", body, table, len(objects)+1, len(body))
}

func FuzzReadPDF(f *testing.F) {
	kinds := library.Kinds(sheetstest.Games(f))
	file, err := sheetsPDF([]*sheets.Document{kinds[0].Blank()}, Options{Cards: true, Fillable: true})
	check.OK(f, err)
	f.Add(file.Data)
	f.Add([]byte(TinyPDF("/AcroForm << /Fields [2 0 R] >>", "<< /T (name) /V (Doc) /DV () /Kids [2 0 R] >>")))
	f.Fuzz(func(t *testing.T, data []byte) {
		if found, _, err := decodePDF(data, kinds, noBase); err == nil {
			readsBack(t, kinds, found.Sheets[0])
		}
	})
}
