package export_test

import (
	"strings"
	"testing"

	"muster/export"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/session"
)

// prepared is a session of a game, after some calls. The library has one sheet, which any file names, until it is set to nil.
func prepared(t *testing.T, game string, villain **sheets.Document, calls ...string) *session.Session {
	t.Helper()
	shelf := session.Shelf{
		Get:  func(string) *sheets.Document { return *villain },
		Find: func(string) (*sheets.Document, error) { return *villain, nil },
	}
	doc, err := session.New(session.Kind(sheetstest.Games(t)), sheetstest.Edits("name=Winter rules="+game)...)
	check.OK(t, err)
	table, err := session.Open(doc, shelf)
	check.OK(t, err)
	for _, call := range calls {
		played, err := table.Play(sheets.Request{Call: sheetstest.Call(call), Dice: dice.NewRoller(dice.Seeded(1))})
		check.OK(t, err)
		table, err = table.Reopen(played.Changes[0].After, shelf)
		check.OK(t, err)
	}
	return table
}

func prepSheet(t *testing.T, table *session.Session) (printed, []string) {
	t.Helper()
	file, err := export.Prep(table, table.Encounters(), export.Options{})
	check.OK(t, err)
	return readBack(t, file), file.Warnings
}

func TestThePrepSheetHasEachEncounterWithItsFoes(t *testing.T) {
	pdf, _ := prepSheet(t, prepared(t, "weirdwars", nil,
		`encounter name=Crypt notes="Under the lids."`,
		"add side=foes encounter=Crypt bestiary=Ghoul count=3 hidden=true alias=Mourner arrives=2",
		"encounter name=Bridge",
		"add side=foes encounter=Bridge name=Colossus hp=500 ac=20",
		"encounter name=Empty",
	))
	check.Text(t, pdf.text(), "Crypt Under the lids. 3 × Ghoul Hidden, seen as “Mourner”, from round 2", "AC 14", "1d6+1")
	check.Text(t, pdf.text(), "Bridge Colossus", "Each box is 10 points.", "Empty No foes yet.")
}

func TestALongPrepSheetRunsOnInEveryGame(t *testing.T) {
	for _, game := range sheetstest.Games(t) {
		pdf, _ := prepSheet(t, prepared(t, game.Key, nil,
			`encounter name="`+strings.Repeat("Long ", 30)+`" notes="`+strings.Repeat("Rain again. ", 900)+`"`,
			"add side=foes encounter=1 random=true count=100",
		))
		check.Text(t, pdf.text(), "100 × Foe", " 99 ", "Page 2 of")
	}
}

func TestAMissingVillainIsNamedAndTheRestIsPrinted(t *testing.T) {
	villain := sheetstest.New(t, "recon", "name=Krantz st=60").Doc
	table := prepared(t, "recon", &villain, "encounter name=Ford situation=ambush", "add side=foes encounter=Ford file=Krantz linked=true")
	villain = nil
	pdf, warnings := prepSheet(t, table)
	check.Text(t, pdf.text(), "Situation: Ambush", "The sheet of Krantz is not in the library")
	check.Text(t, strings.Join(warnings, " "), "Ford: The sheet of Krantz")
}
