package export_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"muster/export"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

var fillable = export.Options{Fillable: true}

type typing = map[string]string

func tool(t *testing.T, name string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	command := exec.Command(name, args...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", name, err, out, &complaints)
	}
	return string(out)
}

func onDisk(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "sheet.pdf")
	check.OK(t, os.WriteFile(path, data, 0o644))
	return path
}

// A widget is a field's box, as qpdf reads it.
type widget struct {
	Name   string `json:"fullname"`
	IsTick bool   `json:"ischeckbox"`
}

func widgetsIn(t *testing.T, file export.File) []widget {
	var form struct{ Acroform struct{ Fields []widget } }
	check.OK(t, json.Unmarshal([]byte(tool(t, "qpdf", "--json", "--json-key=acroform", onDisk(t, file.Data))), &form))
	return form.Acroform.Fields
}

func namesIn(t *testing.T, file export.File) (names []string) {
	for _, w := range widgetsIn(t, file) {
		names = append(names, w.Name)
	}
	return names
}

func kim(t *testing.T) *sheetstest.Sheet {
	return sheetstest.New(t, "recon", "name=Kim st=80 al=60 ag=50 mo=49 "+
		"weapons.1.name=Rifle weapons.1.magazine=20 weapons.1.loaded=20 gear.1.name=Rope gear.1.weight=3")
}

func typedBack(t *testing.T, file export.File, values typing) *sheetstest.Sheet {
	t.Helper()
	docs, err := export.ReadSheets(sheetstest.Games(t), sheetstest.FillIn(t, file.Data, values))
	check.OK(t, err)
	return sheetstest.With(t, docs[0])
}

func TestWhatChangesInPlayHasAField(t *testing.T) {
	inPlay := map[string][]string{
		"recon":     {"st_now", "mo_now", "weapons.1.loaded", "xp", "money", "status"},
		"weirdwars": {"hp_now", "bennies", "stunned", "weapons.1.loaded", "xp"},
		"be67":      {"hp_now", "funk_now", "limbs.head.now", "weapons.1.loaded", "xp"},
		"mwwg":      {"health_now", "stunned", "weapons.1.loaded"},
		"robotech":  {"sdc_now"},
		"fwc":       {"hits_now", "suppressed"},
	}
	for _, game := range sheetstest.Games(t) {
		docs, err := game.Samples()
		check.OK(t, err)
		file := render(t, "a.pdf", fillable, docs[0])
		readBack(t, file) // which would find anything that is printed under a field
		names := namesIn(t, file)
		for _, key := range append(inPlay[game.Key], "notes") {
			if !slices.Contains(names, key) {
				t.Errorf("%s has no field %s, only %v", game.Key, key, names)
			}
		}
		if slices.Contains(names, "name") {
			t.Errorf("%s has a field for the name, which play does not change", game.Key)
		}
		back, err := export.ReadSheets(sheetstest.Games(t), sheetstest.FillIn(t, file.Data, typing{}))
		if err != nil || !back[0].Equal(docs[0].ForPlayer()) {
			t.Errorf("%s changes though nothing is typed (%v)", game.Key, err)
		}
	}
}

func TestAFieldShowsItsAccents(t *testing.T) {
	const notes = "Nguyễn Thị Hường, Łódź"
	doc := kim(t).Set(`notes="` + notes + `"`).Doc
	file := render(t, "a.pdf", fillable, doc)
	path := onDisk(t, file.Data)
	tool(t, "qpdf", "--check", path)
	for _, text := range []string{tool(t, "pdftotext", path, "-"), tool(t, "mutool", "draw", "-F", "text", path)} {
		if got := strings.Count(text, notes); got != 1 {
			t.Errorf("the notes show %d times in:\n%s", got, text)
		}
	}
	if !bytes.Equal(file.Data, render(t, "a.pdf", fillable, doc).Data) {
		t.Error("two exports differ")
	}
}

func TestWhatIsTypedComesBack(t *testing.T) {
	file := render(t, "a.pdf", fillable, kim(t).Doc)
	back := typedBack(t, file, typing{"st_now": " 61", "weapons.1.loaded": "7", "notes": "Đà Nẵng\rŁódź\r\n", "gear.3.name": "Lamp"})
	back.Want("st=80 st_now=61 weapons.1.loaded=7 gear.1.name=Rope gear.2.name=Lamp")
	if got := back.Doc.Values().Get("notes").Value.Text; got != "Đà Nẵng\nŁódź" {
		t.Errorf("the notes are %q", got)
	}
	typedBack(t, file, typing{"status": "dead"}).Want("status=dead")
}

func TestAFlagIsATickBox(t *testing.T) {
	sheet := sheetstest.New(t, "weirdwars", "name=Kim hp=9 clobbered=true")
	file := render(t, "a.pdf", fillable, sheet.Doc)
	if !slices.Contains(widgetsIn(t, file), widget{Name: "stunned", IsTick: true}) {
		t.Error("Stunned is not a tick box")
	}
	typedBack(t, file, typing{"stunned": "Yes", "clobbered": "Yes"}).Want("stunned=true clobbered=false")
}

func TestOnlyWhatDiffersFromThePageCounts(t *testing.T) {
	sheet := kim(t).Do("damage amount=15").Set("weapons.1.loaded=4").Do("add_effect name=Fever key=st amount=-10")
	rested := render(t, "a.pdf", export.Options{Fillable: true, Rested: true}, sheet.Doc)
	typedBack(t, rested, typing{"xp": "5"}).Want("xp=5 st_now=55 weapons.1.loaded=4")

	metric := render(t, "a.pdf", export.Options{Fillable: true, Units: sheets.Kilograms}, sheet.Doc)
	back := typedBack(t, metric, typing{"st_now": "50", "gear.2.name": "Lamp", "gear.2.weight": "0.45359237"})
	back.Want("st=80 st_now=50 wounds.damage=20 gear.1.weight=3 gear.2.weight=1")
}

func TestEveryValueThatMakesNoSenseIsNamed(t *testing.T) {
	file := render(t, "a.pdf", fillable, kim(t).Doc)
	path := sheetstest.FillIn(t, file.Data, typing{"st_now": "lots", "weapons.1.loaded": "-3", "xp": "40"})
	_, err := export.ReadSheets(sheetstest.Games(t), path)
	check.Error(t, err, "Kim", "(st_now)", `"lots"`, `Rifle, loaded (weapons.1.loaded) reads "-3"`, "Nothing was imported")
}

func TestSeveralSheetsHaveTheirIDsInTheirFields(t *testing.T) {
	first, second := kim(t).Doc, kim(t).Doc
	for _, cards := range []bool{false, true} {
		file := render(t, "a.pdf", export.Options{Fillable: true, Cards: cards}, first, second)
		docs, err := export.ReadSheets(sheetstest.Games(t), sheetstest.FillIn(t, file.Data, typing{second.ID() + ":st_now": "12"}))
		check.OK(t, err)
		sheetstest.With(t, docs[0]).Want("st_now=80")
		sheetstest.With(t, docs[1]).Want("st_now=12")
	}
}

func TestASessionsPartyIsFillable(t *testing.T) {
	table := sampleSession(t, sheetstest.Game(t, "recon"))
	file, err := export.Session("a.pdf", table, nil, fillable)
	check.OK(t, err)
	typedBack(t, file, typing{table.PartySheets()[0].ID() + ":st_now": "12"}).Want("st_now=12")
}

func TestAFillableBlankIsANewSheetEachTime(t *testing.T) {
	for _, game := range sheetstest.Games(t) {
		file, err := export.Blank(game, fillable)
		check.OK(t, err)
		values := typing{"name": "Żaneta", "notes": "New"}
		first, second := typedBack(t, file, values).Want("name=Żaneta notes=New"), typedBack(t, file, values)
		if first.Doc.ID() == second.Doc.ID() {
			t.Errorf("two %s sheets have one id", game.Key)
		}
	}
	file, err := export.Blank(sheetstest.Game(t, "recon"), fillable)
	check.OK(t, err)
	values := typing{"st": "80", "mo": "48", "st_now": "70", "skills.2.name": "Swimming", "skills.2.target": "40"}
	typedBack(t, file, values).Want("pt=32 st_now=70 skills.1.name=Swimming skills.1.target=40")
}

func TestARefusalSaysTheValueOnce(t *testing.T) {
	file := render(t, "a.pdf", fillable, sheetstest.New(t, "weirdwars", "name=Kim hp=9").Doc)
	for _, typed := range []string{"-4", " -4", "−4", "-4.0"} {
		_, err := export.ReadSheets(sheetstest.Games(t), sheetstest.FillIn(t, file.Data, typing{"bennies": typed}))
		check.Error(t, err, `Bennies (bennies) reads "`+typed+`", but must be 0 or more`+"\n")
	}
}
