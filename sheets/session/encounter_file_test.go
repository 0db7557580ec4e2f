package session_test

import (
	"os"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/merge"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/session"
)

// twoCamps has the Colonel's sheet as the template of a group in each of two encounters.
func twoCamps(t *testing.T) *table {
	tb := sit(t, "recon", al).do("encounter name=Camp")
	return tb.do("add encounter=Camp file=" + tb.shelve("recon", colonel)).do("duplicate_encounter encounter=Camp name=Fort")
}

func (tb *table) read(text string) *table {
	tb.t.Helper()
	doc, err := tb.kinds.Decode([]byte(text))
	check.OK(tb.t, err)
	tb.open(doc)
	return tb
}

// The fixture is as format version 2 wrote it, and must never be regenerated.
func TestAVersion2SessionOpensWholeAndSavesTheSame(t *testing.T) {
	stored, err := os.ReadFile("../testdata/session-v2.muster")
	check.OK(t, err)
	tb := sit(t, "recon").read(string(stored))
	if got := fileOf(t, tb.Doc()); got != string(stored) {
		t.Errorf("it was saved as\n%s", got)
	}
	tb.prepared("Bridge: 2 Sapper, 1 Colonel; Fort: 1 Colonel").do("deploy encounter=Fort").do("deploy encounter=Bridge")
	tb.seats("Colonel 1, Sapper 1, Sapper 2, Colonel 2").want("members.1.mo=90 members.2.st=40 situation=ambush")
}

func TestOnlyASessionWithEncountersIsVersion2(t *testing.T) {
	tb := sit(t, "recon", al)
	before := fileOf(t, tb.Doc())
	check.Text(t, fileOf(t, tb.do("encounter name=Camp").Doc()), `"version": 2`)
	if after := fileOf(t, tb.do("remove_encounter encounter=Camp").Doc()); after != before {
		t.Errorf("it was saved as\n%s", after)
	}
}

func TestATemplateIsWrittenOnceAndOutlivesItsFirstRow(t *testing.T) {
	tb := twoCamps(t)
	if count := strings.Count(fileOf(t, tb.Doc()), "sheet_template"); count != 1 {
		t.Errorf("it is written %d times", count)
	}
	tb.do("remove_encounter encounter=Camp").do("deploy encounter=Fort").want("members.2.mo=90")
}

func TestADamagedTemplateCostsOnlyItsOwnFoes(t *testing.T) {
	tb := twoCamps(t)
	sound := fileOf(t, tb.Doc())
	tb.read(strings.Replace(sound, `"st":70`, `"st":"strong"`, 1)).refuses("deploy encounter=Fort", "sheet of Colonel", "strong")
	check.Text(t, fileOf(t, tb.do("wait minutes=5").Doc()), `"st":"strong"`)

	_, err := tb.kinds.Decode([]byte(strings.Replace(sound, `"same_template_as": "`, `"same_template_as": "x`, 1)))
	check.Error(t, err, "no earlier row")
}

// The encoded rows are remembered between versions, and undo saves an earlier version again.
func TestEveryVersionSavesItsOwnEncounters(t *testing.T) {
	tb := bridge(t)
	versions, files := []*sheets.Document{tb.Doc()}, []string{fileOf(t, tb.Doc())}
	current := tb.Session
	for _, line := range []string{sappers, "wait minutes=1", "encounter name=Bridge notes=Clear", "deploy encounter=Bridge"} {
		event, err := current.Do(sheetstest.Request(line))
		check.OK(t, err)
		doc := event.Changes[0].After
		versions, files = append(versions, doc), append(files, fileOf(t, doc))
		current, err = current.Reopen(doc, session.Shelf{Get: func(id string) *sheets.Document { return tb.library[id] }})
		check.OK(t, err)
	}
	for i, doc := range versions {
		if got := fileOf(t, doc); got != files[i] {
			t.Errorf("version %d has become\n%s", i, got)
		}
	}
	tb.read(files[0]).prepared("Bridge: 2 Sapper").want("encounters.1.notes=Mined")
	tb.read(files[4]).prepared("Bridge: 3 Sapper").want("encounters.1.notes=Clear encounters.1.deployed=1")
}

func TestEncountersMergeByRow(t *testing.T) {
	tb := twoCamps(t).do("encounter name=Bridge").do(sappers)
	base := tb.Doc()
	mine := tb.do("remove_encounter encounter=Camp").do("remove_encounter encounter=Fort").do(sappers).Doc()
	tb.open(base)
	theirs := tb.do("duplicate_encounter encounter=Fort name=Keep").do("encounter name=Bridge notes=Rain").Doc()
	both, err := merge.Of(base, mine, theirs)
	check.OK(t, err)
	merged, err := both.Prefer(sheets.Both)
	check.OK(t, err)
	tb.open(merged)
	tb.prepared("Bridge: 2 Sapper; Keep: 1 Colonel").do("deploy encounter=Keep").want("encounters.1.notes=Rain members.2.mo=90")
}

func secretive(t *testing.T) *table {
	tb := bridge(t).do(foe + " hidden=true").do(foe).do(strings.Replace(foe, "VC", "Tank", 1) + " arrives=3")
	return tb.do("add side=foes linked=true alias=Farmer file=" + tb.shelve("recon", colonel))
}

func TestAPlayersCopyHoldsNoSecrets(t *testing.T) {
	tb := secretive(t)
	tb.save(tb.AddHandout(session.NewHandout("Orders", "Burn the village", nil)))
	tb.do("new_night").do("note text=Traitor").do("new_night").do("note text=Traitor")
	villain := tb.Members()[4].SheetID()
	copied := tb.Doc().ForPlayer()
	secrets := []string{"Bridge", "Mined", "Sapper", "encounter", "Tank", "Colonel", "VC 2", "alias", "Burn", "Traitor", villain}
	for _, secret := range secrets {
		if strings.Contains(fileOf(t, copied), secret) {
			t.Errorf("the copy has %q", secret)
		}
	}
	if copied.ForPlayer() != copied {
		t.Error("the copy has more to withhold")
	}
	tb.open(copied)
	tb.seats("Al, VC 1, Farmer")
}

func TestAPlayersCopyNeverClearsSecrets(t *testing.T) {
	tb := secretive(t)
	mine := tb.Doc()
	theirs, err := mine.ForPlayer().Set(sheets.Edit{Key: "notes", Text: "Pizza"})
	check.OK(t, err)
	for _, base := range []*sheets.Document{mine, nil} {
		both, err := merge.OfCopy(base, mine, theirs)
		check.OK(t, err)
		merged, err := both.Prefer(sheets.Theirs)
		check.OK(t, err)
		tb.open(merged)
		tb.prepared("Bridge: 2 Sapper").seats("Al, VC 1, VC 2, Tank 1, Colonel").want("notes=Pizza")
	}
}
