package library

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets/session"
)

// campaign is a desk with a new session open, and Kim in the library.
func campaign(t *testing.T) (d *desk, kim string) {
	d = newDesk(t)
	kim = d.id
	doc, err := session.New(session.Kind(sheetstest.Games(t)), sheetstest.Edits("rules=recon name=Delta")...)
	check.OK(t, err)
	check.OK(t, d.Commit(Step{Changes: []Change{{After: State{Doc: doc}}}}))
	d.id = doc.ID()
	return d, kim
}

func (d *desk) atTable(lines ...string) {
	d.t.Helper()
	for _, line := range lines {
		table, err := session.Open(d.Get(d.id).Doc, ShelfOf(d.Get))
		check.OK(d.t, err)
		event, err := table.Do(sheetstest.Request(line))
		check.OK(d.t, err)
		check.OK(d.t, d.Commit(Played(event)))
	}
}

func TestPreparingAndDeployingAreSavedAndUndone(t *testing.T) {
	d, kim := campaign(t)
	d.atTable("encounter name=Camp", "add encounter=Camp file="+kim, "add encounter=Camp count=2 file="+kim)
	d.want("encounter_foes.1.count", "3")
	d.atTable("deploy encounter=Camp", "remove_encounter encounter=Camp")
	d.want("encounters.1.name", "")
	d.undo()
	d.want("encounters.1.deployed", "1")
	d.want("members.3.name", "Kim 3")
	d.undo()
	d.undo()
	d.want("encounters.1.deployed", "0")
	d.want("members.1.name", "")
	d.want("encounter_foes.1.count", "1")
}

func TestALinkedFoesWoundsAreSavedInTheLibraryAndUndone(t *testing.T) {
	d, kim := campaign(t)
	d.atTable("encounter name=Camp", "add encounter=Camp linked=true file="+kim, "deploy encounter=Camp")
	d.atTable("act who=Kim action=damage amount=9")
	check.OK(t, d.Flush())
	wantOnDisk(t, d.lib, kim, "st_now=71")
	d.undo()
	check.OK(t, d.Flush())
	wantOnDisk(t, d.lib, kim, "st_now=80")
}
