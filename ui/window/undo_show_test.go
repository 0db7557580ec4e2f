package window

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"muster/internal/bench"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/bookview"
	"muster/ui/internal/screen"
	"muster/ui/widgets"
)

func TestUndoNamesARowAndOpensItsTab(t *testing.T) {
	p := start(t).click("Blank soldier", "Gear and rations", "Add item").types("Radio")
	p.fills("gear.1.weight", "23.5").fills("gear.1.count", "2").fills("gear.1.weight", "9")
	for _, want := range []string{
		"Undid Edit Radio weight: back to 23.5 lb.",
		"Undid Edit Radio count: back to 1.",
	} {
		p.click("Notes").menu("Undo").sees(want, "Add item")
	}
	p.click("Notes").menu("Redo").sees("Redid Edit Radio count: now 2.", "Add item")
	p.menu("Undo").menu("Undo")
	p.click("Notes").menu("Undo").sees("Undid Edit Radio name: back to blank.", "Add item")
	p.click("Notes").menu("Undo").sees("Undid Add item: the blank row is gone.", "Add item")
	p.click("Notes").menu("Redo").sees("Redid Add item: the blank row is back.", "Add item")
}

func TestUndoNamesAnAddedRowInEveryList(t *testing.T) {
	onEachGamesSample(t, func(_ *testing.T, p *player) {
		for _, block := range p.doc().Game().Layout.Blocks() {
			if table, isTable := block.(sheets.Table); isTable && !table.Fixed && table.Shown(p.doc()) {
				add := "Add " + table.Source(p.doc()).Noun
				p.finds(add)
				p.menu("Undo").sees("Undid " + add + ": ")
			}
		}
	})
}

func TestUndoScrollsToTheRow(t *testing.T) {
	game, err := sheetstest.Games(t).Find("weirdwars")
	check.OK(t, err)
	doc := bench.WithRows(t, bench.Characters(t, sheets.Games{game}, 1)[0], 100)
	skills, err := doc.List("skills")
	check.OK(t, err)
	key := sheets.CellKey("skills", skills.Len()-2, "ranks")
	p := start(t)
	p.commitAndOpen(library.Add("New", doc))
	p.click("Skills").fills(key, "77").click("Notes")
	p.scrolls = false
	p.menu("Undo")
	if top := p.topOf(p.field(key)); top <= 0 || top+widgets.ControlHeight > p.frame.Canvas().Size().Height {
		t.Errorf("the field is out of view, at %v", top)
	}
}

func TestUndoOpensARowsDetails(t *testing.T) {
	p := start(t).click("Sample patrol")
	test.Tap(p.withTip("Details, and Save to my book")[0])
	p.fills("weapons.1.bonus", "2").click("Notes")
	p.menu("Undo").sees("Undid Edit M1 Garand", "back to")
	p.field("weapons.1.bonus")
}

func TestUndoOfAnActionOpensItsTab(t *testing.T) {
	p := bannister(t)
	test.Tap(p.withTip("Remove this weapon")[0])
	p.click("Notes").menu("Undo").sees("Add weapon")
}

func TestUndoShowsAMembersFieldWithinTheSession(t *testing.T) {
	p := gm(start(t), "recon")
	id := screen.IDOf(p.router.place)
	for _, side := range []sheets.Side{sheets.Party, sheets.Foes} {
		m := p.session().On(side)[0]
		weapon := m.Sheet.Values().Get("weapons.1.name").Display()
		damage := m.Sheet.Values().Get("weapons.1.damage").Display()
		p.router.Go(screen.Document{ID: id, Member: m.ID})
		if side == sheets.Foes {
			p.click("Whole sheet")
		}
		p.click("Weapons and skills").fills("weapons.1.damage", "9d6")
		p.click("Notes").menu("Undo").sees("|Undid Edit "+weapon+" damage: back to "+damage+".", "Add weapon")
		p.click("Notes", "Back to the table")
		p.menu("Redo").sees(m.Name()+": Redid Edit "+weapon+" damage: now 9d6.", "Add weapon", "Back to the table")
	}
}

func TestUndoOpensTheListOfTheBook(t *testing.T) {
	p := bannister(t)
	p.jobs.commands.SaveRowToBook(p.doc(), "weapons", 0)
	p.menu("My book")
	p.router.Go(screen.Book{List: bookview.Place{Game: p.config.Library.Games()[1]}})
	p.menu("Undo").menu("Redo").sees("|" + p.env.Workspace.Sheets(false)[0].Values().Get("weapons.1.name").Display() + "|")
}
