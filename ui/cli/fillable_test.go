//go:build unix

package cli_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

// fillsIn types into one of the shell's PDFs, and saves it under another name.
func (s *shell) fillsIn(sent, saved string, values map[string]string) {
	s.writes(saved, s.file(sheetstest.FillIn(s.t, []byte(s.file(sent)), values)))
}

func TestAFilledInPDFIsMergedEachTimeItComesBack(t *testing.T) {
	gm, _ := gmAndPlayer(t)
	gm.run("export Kim -o kim.pdf --fillable").run("set Kim xp=300")
	gm.fillsIn("kim.pdf", "first.pdf", map[string]string{"st_now": "60", "gear.1.name": "Lamp"})
	gm.run("import first.pdf --merge").kimHas("st_now=60", "xp=300", "gear.1.name=Lamp", "gm_notes=Traitor")

	gm.fillsIn("first.pdf", "second.pdf", map[string]string{"st_now": "50"})
	gm.run("set Kim gear.1.count=4")
	gm.run("import second.pdf --merge").kimHas("st_now=50", "xp=300", "gear.1.count=4", "gear.2.name=")

	gm.run("set Kim st_now=75")
	gm.run("import second.pdf --merge").run("import first.pdf --merge").kimHas("st_now=75", "gear.2.name=")

	gm.fillsIn("kim.pdf", "afresh.pdf", map[string]string{"notes": "Owes"})
	gm.run("import afresh.pdf --merge").kimHas("st_now=75", "gear.1.name=Lamp", "notes=Owes")
}

func TestAFilledInPDFCanConflictOrBeRefused(t *testing.T) {
	gm, _ := gmAndPlayer(t)
	gm.run("export Kim -o kim.pdf --fillable").run("set Kim xp=300")
	gm.fillsIn("kim.pdf", "bad.pdf", map[string]string{"st_now": "lots", "notes": "Owes"})
	check.Text(t, gm.exits(1, "import bad.pdf --merge").stderr, "st_now", `"lots"`)
	gm.kimHas("notes=")

	gm.fillsIn("kim.pdf", "back.pdf", map[string]string{"xp": "50"})
	check.Text(t, gm.exits(1, "import back.pdf --merge").stderr, "300", "50", "--prefer")
	gm.run("import back.pdf --merge --prefer theirs").kimHas("xp=50")
	gm.exits(2, "export Kim -o kim.md --fillable")
}
