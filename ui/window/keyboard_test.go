package window

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/internal/bench"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/widgets"
)

func TestTheLibraryFromTheKeyboard(t *testing.T) {
	p := bannister(t).menu("Search the library").presses(fyne.KeyDown).presses(fyne.KeyDown)
	if p.doc() != p.env.Workspace.Sheets(false)[1] {
		t.Fatalf("%s is open, and not the second sheet", p.doc().Title())
	}
	p.presses(fyne.KeyHome).has("st=80").presses(fyne.KeyReturn).presses(fyne.KeyF7).sees("Weight (lb)")
	p.presses(fyne.KeyF6).willRoll(3).types("d6").presses(fyne.KeyReturn).sees("Rolled 3")
}

// longSheet has 100 rows, and a player who sees only what the window has built.
func longSheet(t *testing.T) *player {
	game, err := sheetstest.Games(t).Find("weirdwars")
	check.OK(t, err)
	p := start(t)
	doc := bench.WithRows(t, bench.Characters(t, sheets.Games{game}, 1)[0], 100)
	p.commitAndOpen(library.Add("New", doc))
	p.scrolls = false
	return p.click("Skills")
}

func TestTabReachesEveryRowAndKeepsItInView(t *testing.T) {
	p := longSheet(t)
	skills, err := p.doc().List("skills")
	check.OK(t, err)
	canvas, reached := p.frame.Canvas(), map[fyne.Focusable]bool{}
	p.field("str").Focus()
	for !reached[canvas.Focused()] {
		reached[canvas.Focused()] = true
		p.inView(0)
		canvas.FocusNext()
	}
	for i := range skills.Len() {
		if key := sheets.CellKey("skills", i, "ranks"); !reached[p.field(key).Held().(fyne.Focusable)] {
			t.Errorf("Tab passed %s by", key)
		}
	}
}

func TestARowIsUpToDateWhenItComesBackIntoView(t *testing.T) {
	p := longSheet(t)
	skills, err := p.doc().List("skills")
	check.OK(t, err)
	last := sheets.CellKey("skills", skills.Len()-1, "")
	p.field("str").Focus()
	for range 10 {
		p.presses(fyne.KeyPageDown)
	}
	p.fills(last+"ranks", "700").fills(last+"misc", "0")
	ability := p.doc().Values().Get(last + "ability").Value.Text
	p.fills(ability, "18").field(last + "ranks").Focus()
	p.sees("|+704|")
}

// inView fails unless a stretch of the focused control is within the window.
func (p *player) inView(from float32) {
	p.t.Helper()
	y := from + p.config.App.Driver().AbsolutePositionForObject(p.frame.Canvas().Focused().(fyne.CanvasObject)).Y
	if y < 0 || y+widgets.ControlHeight > p.frame.Canvas().Size().Height {
		p.t.Fatalf("the keyboard is out of view, at %v", y)
	}
}

func TestThePageFollowsWhatIsTyped(t *testing.T) {
	p := longSheet(t).fills("str", "1").presses(fyne.KeyPageDown).types("2").has("str=12")
	p.inView(0)
	p.finds("notes").fills("notes", strings.Repeat("line\n", 80))
	p.inView(p.frame.Canvas().Focused().(*widgets.Entry).CursorPosition().Y)
}

func TestShiftTabComesOntoAPageAtItsLastRow(t *testing.T) {
	p := longSheet(t).menu("Roll dice")
	skills, err := p.doc().List("skills")
	check.OK(t, err)
	last := p.field(sheets.CellKey("skills", skills.Len()-1, "name")).Held()
	for range 25 { // the guide, the footer, and one row
		p.frame.Canvas().FocusPrevious()
		if p.frame.Canvas().Focused().(fyne.CanvasObject) == last {
			p.inView(0)
			return
		}
	}
	t.Error("Shift+Tab did not reach the last row")
}
