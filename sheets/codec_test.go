package sheets_test

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/session"
)

func encode(t *testing.T, doc *sheets.Document) string {
	t.Helper()
	data, err := doc.Encode()
	check.OK(t, err)
	return string(data)
}

func decode(t *testing.T, text string) *sheets.Document {
	t.Helper()
	doc, err := sheetstest.Games(t).Decode([]byte(text))
	check.OK(t, err)
	return doc
}

// fixture is a sheet as format version 1 wrote it. It must never be regenerated.
func fixture(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("testdata/recon-v1.muster")
	check.OK(t, err)
	return string(data)
}

func TestAVersion1FileOpensWholeAndSavesTheSame(t *testing.T) {
	s := sheetstest.New(t, "recon", "")
	s.Doc = decode(t, fixture(t))
	s.Want("st=80 st_now=31 status=shock mo_now=34 pt=32 in=14 skills.1.target_now=45 weapons.1.loaded=17")
	if got := encode(t, s.Doc); got != fixture(t) {
		t.Errorf("it was saved as\n%s", got)
	}
}

func TestAVersion1SessionOpensWholeAndSavesTheSame(t *testing.T) {
	data, err := os.ReadFile("testdata/session-v1.muster")
	check.OK(t, err)
	doc, err := session.AddTo(sheetstest.Games(t)).Decode(data)
	check.OK(t, err)
	table, err := session.Open(doc, session.Shelf{Get: func(string) *sheets.Document { return nil }})
	check.OK(t, err)
	got := table.Stage() + "; " + table.Acting().Name() + "; " + table.Describe(table.Blows()[0])
	if got != "Round 1; Sapper 1; 6 to Sapper 2" {
		t.Errorf("it stands at %s", got)
	}
	if got := encode(t, doc); got != string(data) {
		t.Errorf("it was saved as\n%s", got)
	}
}

func TestFilesAsEditorsSaveThemReadTheSame(t *testing.T) {
	clean := fixture(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	check.OK(t, err)
	for name, text := range map[string]string{
		"BOM":           "\ufeff" + clean,
		"UTF-16":        utf16,
		"CRLF":          strings.ReplaceAll(clean, "\n", "\r\n"),
		"quoted number": strings.Replace(clean, `"st": 80`, `"st": "80"`, 1),
		"80.0":          strings.Replace(clean, `"st": 80`, `"st": 80.0`, 1),
		"letter case": strings.NewReplacer(
			`"st":`, `"ST":`,
			`"karmic"`, `"Karmic"`,
			`"recon"`, `"RECON"`,
			`"house":`, `"House":`,
		).Replace(clean),
	} {
		if text == clean || encode(t, decode(t, text)) != clean {
			t.Errorf("%s reads differently, or is no variant", name)
		}
	}
}

const head = `{"format": "muster", "version": 1, "game": "recon",` + "\n"

func TestUnknownFieldsSurviveAtAnyDepth(t *testing.T) {
	s := sheetstest.New(t, "recon", "")
	s.Doc = decode(t, head+`"tattoo": {"arm": [1.50, null]}, "house": {"jungle_rot": true, "service": false},
		"skills": [{"name": "Radio"}, {"name": "Tracking", "teacher": "Uncle Bao"}]}`)
	saved := encode(t, s.Set("st=5").Do("remove_row list=skills row=1").Want("house.service=false").Doc)
	check.Text(t, strings.Join(strings.Fields(saved), " "),
		`"tattoo": { "arm": [ 1.50, null ] }`, `"morale": "standard", "jungle_rot": true }`, `"grades": null, "teacher": "Uncle Bao" }`)
}

func TestAFileWrittenByHandGetsStableIDs(t *testing.T) {
	text := head + `"skills": [{"name": "A"}, {"id": "row1", "name": "B"}]}`
	first := decode(t, text)
	check.Text(t, encode(t, first), `"id": "row1"`, `"id": "row2"`)
	if first.ID() == "" || !first.Equal(decode(t, text)) {
		t.Errorf("the id is %q, or changes from one reading to the next", first.ID())
	}
}

func TestUsersTextIsStoredAsTyped(t *testing.T) {
	const text = " Sgt. \"Doc\" <b>&\\ Nguyễn 🎲\n\tline two "
	doc, err := sheetstest.Game(t, "recon").Blank().Set(sheets.Edit{Key: "name", Text: text}, sheets.Edit{Key: "notes", Text: text})
	check.OK(t, err)
	if read := decode(t, encode(t, doc)); read.Name() != text || read.Values().Get("notes").Value.Text != text {
		t.Errorf("got %q", read.Name())
	}
}

func TestBadFilesNameTheirCause(t *testing.T) {
	for text, words := range map[string][]string{
		"":                                   {"empty"},
		"\x89PNG":                            {"not a Muster sheet"},
		`{"name": "package"}`:                {"not a Muster sheet"},
		`{"format": "muster", "version": 3}`: {"newer Muster", "version 3"},
		`{"format": "muster", "version": 1, "game": "chess"}`:     {`no game "chess"`},
		head + "\n\"st\": 80 \"al\": 5}":                          {"line 3"},
		head + `"st": "strong"}`:                                  {"line 2", "st", "whole number"},
		head + `"st": [80]}`:                                      {"st", "not a list"},
		head + `"st": 1, "ST": 2}`:                                {"twice"},
		head + `"house": 5}`:                                      {"house must be an object"},
		head + `"skills": {}}`:                                    {"list of rows"},
		head + `"skills": [{"target": "x"}]}`:                     {"skills.1.target"},
		head + `"portrait": "?"}`:                                 {"portrait"},
		head + "\"name\": \"Ram\xf3n\"}":                          {"line 2", "UTF-8"},
		head + `"st": 1} x`:                                       {"more text"},
		head + `"x": ` + strings.Repeat("[", 64):                  {"64 levels"},
		head + `"gear": [` + strings.Repeat("{},", 5000) + `{}]}`: {"5,000 rows"},
	} {
		_, err := sheetstest.Games(t).Decode([]byte(text))
		check.Error(t, err, words...)
	}
}

func TestAFileCutOffAnywhereSaysSo(t *testing.T) {
	whole, games := strings.TrimSpace(fixture(t)), sheetstest.Games(t)
	for length := 1; length < len(whole); length++ {
		_, err := games.Decode([]byte(whole[:length]))
		check.Error(t, err, "cut off")
	}
}
