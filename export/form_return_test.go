package export_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"muster/export"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/library"
)

// A returningPDF is a fillable sheet that has left a library, and is merged each time that it comes back.
type returningPDF struct {
	t    *testing.T
	lib  *library.Library
	id   string
	file export.File
}

func sendPDF(t *testing.T, doc *sheets.Document) returningPDF {
	lib, err := library.Open(t.TempDir(), sheetstest.Games(t), time.Now)
	check.OK(t, err)
	_, err = lib.Import([]*sheets.Document{doc}, library.Refuse)
	check.OK(t, err)
	sent, err := lib.Send([]*sheets.Document{doc})
	check.OK(t, err)
	return returningPDF{t: t, lib: lib, id: doc.ID(), file: render(t, "a.pdf", fillable, sent...)}
}

// comesBack merges what can be read, and returns the library's sheet.
func (r returningPDF) comesBack(values typing) *sheetstest.Sheet {
	r.t.Helper()
	workspace := r.lib.OpenWorkspace(library.Views{Post: func(func()) {}})
	found, err := export.ReadImportSince(workspace.Base, sheetstest.Games(r.t), sheetstest.FillIn(r.t, r.file.Data, values))
	if refused, isTyping := errors.AsType[*export.TypingError](err); isTyping {
		found, err = refused.Rest, nil
	}
	check.OK(r.t, err)
	check.OK(r.t, workspace.Close())
	_, err = r.lib.Merge(found.Sheets, sheets.Both)
	check.OK(r.t, err)
	entry, err := r.lib.Find(r.id)
	check.OK(r.t, err)
	return sheetstest.With(r.t, entry.Doc)
}

func TestAFieldThatCannotBeReadIsUnchangedSinceTheLastImport(t *testing.T) {
	pdf := sendPDF(t, sheetstest.New(t, "weirdwars", "name=Kim hp=26").Doc)
	pdf.comesBack(typing{"hp_now": "lots", "xp": "5"}).Want("hp_now=26 xp=5")
	pdf.comesBack(typing{"hp_now": "14", "xp": "5", "gear.2.name": "Lamp", "gear.2.count": "3"}).Want("hp_now=14 gear.1.count=3")
	pdf.comesBack(typing{"hp_now": "lots", "xp": "9", "gear.2.name": "Lamp", "gear.2.count": "few"}).Want("hp_now=14 xp=9 gear.1.count=3")
	pdf.comesBack(typing{"hp_now": "more", "xp": "9", "gear.2.name": "Lamp", "gear.2.count": "2"}).Want("hp_now=14 gear.1.count=2")
	pdf.comesBack(typing{"hp_now": "20", "xp": "9", "gear.2.name": "Lamp", "gear.2.count": "2"}).Want("hp_now=20")
}

func TestJottingsGoIntoTheNotesOnce(t *testing.T) {
	pdf := sendPDF(t, kim(t).Set("notes=Owes").Doc)
	values := typing{}
	for prefix, text := range map[string]string{"jotted_effects_": "Fever\rLimp", "jotted_pencil_": "Ask Doc"} {
		names := namesIn(t, pdf.file)
		at := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, prefix) })
		if at < 0 {
			t.Fatalf("no field starts with %s in %v", prefix, names)
		}
		values[names[at]] = text
	}
	const want = "Owes\n\nConditions and effects:\nFever\nLimp\n\nIn pencil:\nAsk Doc"
	for _, xp := range []string{"5", "9"} {
		values["xp"] = xp
		if got := pdf.comesBack(values).Want("xp=" + xp).Doc.Values().Get("notes").Value.Text; got != want {
			t.Errorf("with %s XP, the notes are %q", xp, got)
		}
	}
}

func TestAFullSheetCanStillBeAddedTo(t *testing.T) {
	docs, err := sheetstest.Game(t, "weirdwars").Samples()
	check.OK(t, err)
	for _, sample := range docs {
		doc := sheetstest.With(t, sample).Set(`player=""`).Doc
		gear, err := doc.List(sheets.KeyGear)
		check.OK(t, err)
		file := render(t, "a.pdf", fillable, doc)
		names := namesIn(t, file)
		for _, key := range []string{"player", sheets.CellKey(sheets.KeyGear, gear.Len(), sheets.KeyName)} {
			if !slices.Contains(names, key) {
				t.Errorf("%s has no field %s", doc.Title(), key)
			}
		}
		check.Text(t, tool(t, "pdftotext", onDisk(t, file.Data), "-"), "save it and send it back")
	}
}
