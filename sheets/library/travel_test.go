package library

import (
	"testing"

	"muster/internal/check"
	"muster/internal/merge"
	"muster/sheets"
)

// post returns a library's Kim as a player would get it.
func post(t *testing.T, lib *Library) *sheets.Document {
	t.Helper()
	sent, err := lib.Send([]*sheets.Document{find(t, lib, "Kim").Doc})
	check.OK(t, err)
	data, err := sent[0].ForPlayer().Encode()
	check.OK(t, err)
	doc, err := lib.kinds.Decode(data)
	check.OK(t, err)
	return doc
}

func receive(t *testing.T, lib *Library, doc *sheets.Document) {
	t.Helper()
	_, err := lib.Merge([]*sheets.Document{doc}, sheets.Both)
	check.OK(t, err)
}

// gmAndPlayer both have Kim, as the GM sent him.
func gmAndPlayer(t *testing.T) (gm, player *Library) {
	gm, player = newLibrary(t), onAnotherComputer(t, t.TempDir())
	store(t, gm, "name=Kim st=80 mo=49 gm_notes=Traitor")
	receive(t, player, post(t, gm))
	return gm, player
}

func TestASheetGoesBackAndForth(t *testing.T) {
	gm, player := gmAndPlayer(t)
	set(t, gm, "Kim", "xp=300 weapons.1.name=M16")
	check.OK(t, command(gm, "Kim", "damage amount=5"))
	set(t, player, "Kim", "st=85")

	receive(t, gm, post(t, player))
	wantOnDisk(t, gm, "Kim", "st=85 st_now=80 xp=300 weapons.1.name=M16 gm_notes=Traitor")
	receive(t, player, post(t, gm))
	wantOnDisk(t, player, "Kim", "st=85 st_now=80 xp=300 weapons.1.name=M16 gm_notes=")

	set(t, player, "Kim", "st=80 xp=0")
	receive(t, gm, post(t, player))
	wantOnDisk(t, gm, "Kim", "st=80 xp=0 gm_notes=Traitor")
}

func TestACopyThatWasNeverOpenedIsNotTheBase(t *testing.T) {
	gm, player := gmAndPlayer(t)
	set(t, gm, "Kim", "xp=300")
	post(t, gm)
	set(t, player, "Kim", "st=85")
	receive(t, gm, post(t, player))
	wantOnDisk(t, gm, "Kim", "st=85 xp=300")
}

func TestAnOldCopyTakesNothingBack(t *testing.T) {
	gm, player := gmAndPlayer(t)
	set(t, player, "Kim", "st=85")
	first := post(t, player)
	set(t, player, "Kim", "st=90")
	receive(t, gm, post(t, player))
	_, err := gm.Merge([]*sheets.Document{first}, sheets.Mine)
	check.OK(t, err)
	set(t, gm, "Kim", "st=70")
	receive(t, gm, first)
	wantOnDisk(t, gm, "Kim", "st=70")
}

func TestCopiesThatCrossInThePostLoseNothing(t *testing.T) {
	gm, player := gmAndPlayer(t)
	set(t, gm, "Kim", "xp=300")
	set(t, player, "Kim", "st=85")
	fromGM, fromPlayer := post(t, gm), post(t, player)
	receive(t, gm, fromPlayer)
	receive(t, player, fromGM)

	set(t, player, "Kim", "st=80 xp=0") // each as it first was
	receive(t, gm, post(t, player))
	wantOnDisk(t, gm, "Kim", "st=80 xp=0")
}

func TestAnUndoneMergeCanBeMadeAgain(t *testing.T) {
	gm, player := gmAndPlayer(t)
	set(t, player, "Kim", "st=85")
	theirs := post(t, player)
	d := openDesk(t, gm)
	for range 2 {
		known := d.Get(d.id)
		m, err := merge.OfCopy(d.Base(theirs), known.Doc, theirs)
		check.OK(t, err)
		merged, err := m.Prefer(sheets.Both)
		check.OK(t, err)
		check.OK(t, d.Commit(Merged(known, merged, theirs)))
		d.want("st", "85")
		d.undo()
		d.want("st", "80")
	}
}

func TestReplacingWithAPlayersCopyKeepsTheGMsNotes(t *testing.T) {
	gm, player := gmAndPlayer(t)
	set(t, player, "Kim", "st=85")
	_, err := gm.Import([]*sheets.Document{post(t, player)}, Replace)
	check.OK(t, err)
	wantOnDisk(t, gm, "Kim", "st=85 gm_notes=Traitor")
}
