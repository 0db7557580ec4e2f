package board

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"muster/internal/sheetstest"
	"muster/sheets/session"
	"muster/ui/widgets"
)

// slack allows for rounding, and for the blank above and below a line of text.
const slack = 1.5

// A box is where something is drawn, measured from the corner of what is being checked.
type box struct {
	name                     string
	left, top, right, bottom float32
}

func boxAt(name string, at fyne.Position, size fyne.Size) box {
	return box{name: name, left: at.X, top: at.Y, right: at.X + size.Width, bottom: at.Y + size.Height}
}

func (b box) holds(inner box) bool {
	return inner.left >= b.left-slack && inner.right <= b.right+slack && inner.top >= b.top-slack && inner.bottom <= b.bottom+slack
}

func (b box) overlaps(other box) bool {
	return min(b.right, other.right)-max(b.left, other.left) > slack && min(b.bottom, other.bottom)-max(b.top, other.top) > slack
}

// inkOf is the part of a line of text that its letters cover.
func inkOf(text *canvas.Text, at fyne.Position) box {
	need := text.MinSize()
	switch text.Alignment {
	case fyne.TextAlignCenter:
		at.X += (text.Size().Width - need.Width) / 2
	case fyne.TextAlignTrailing:
		at.X += text.Size().Width - need.Width
	}
	at.Y += (text.Size().Height - text.TextSize) / 2
	return boxAt(text.Text, at, fyne.NewSize(need.Width, text.TextSize))
}

// visit calls see with each visible object under root, and where it is. It looks inside one only if see returns true.
func visit(root fyne.CanvasObject, at fyne.Position, see func(fyne.CanvasObject, fyne.Position) bool) {
	if !root.Visible() || !see(root, at) {
		return
	}
	var children []fyne.CanvasObject
	switch root := root.(type) {
	case *fyne.Container:
		children = root.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(root).Objects()
	}
	for _, child := range children {
		visit(child, at.Add(child.Position()), see)
	}
}

// marksIn lists the lines of text, the meters and the controls that are drawn under root, but for any under except.
func marksIn(root, except fyne.CanvasObject) (marks []box) {
	visit(root, fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) bool {
		switch object := object.(type) {
		case *canvas.Text:
			if object.Text != "" {
				marks = append(marks, inkOf(object, at))
			}
		case *widgets.Meter, *widgets.Button, *widgets.Entry, *widgets.Check:
			marks = append(marks, boxAt(fmt.Sprintf("%T", object), at, object.Size()))
			return false
		}
		return object != except
	})
	return marks
}

// checkFit checks that the marks are all within a size, and that no two overlap.
func checkFit(t *testing.T, size fyne.Size, marks []box) {
	t.Helper()
	if len(marks) == 0 {
		t.Fatal("nothing is drawn")
	}
	frame := boxAt("frame", fyne.Position{}, size)
	for i, mark := range marks {
		if !frame.holds(mark) {
			t.Errorf("%v leaves %v", mark, frame)
		}
		for _, other := range marks[:i] {
			if mark.overlaps(other) {
				t.Errorf("%v overlaps %v", mark, other)
			}
		}
	}
}

func checkCards(t *testing.T, s *side) {
	t.Helper()
	var cards []box
	for _, c := range s.views {
		cards = append(cards, boxAt(c.sheet.Title(), c.Position(), c.Size()))
		checkFit(t, c.Size(), marksIn(c.Lazy, c.tags)) // they hang on the border
	}
	checkFit(t, s.grid.Size(), cards)
}

func TestCardsFitTheBoard(t *testing.T) {
	window, stage := newStage(t)
	for _, game := range sheetstest.Games(t) {
		table := fightOf(t, game, 4, 3)
		for _, width := range []float32{560, 800, 2000} {
			t.Run(fmt.Sprint(game.Key, "/", width), func(t *testing.T) {
				const tallEnoughForAll = 1600
				b := New(stage, idleHost(), table)
				window.SetContent(b.Content())
				window.Resize(fyne.NewSize(width, tallEnoughForAll))
				stage.Relayout()
				checkCards(t, b.party)
				checkCards(t, b.foes)
				b.switchForm()
				checkCards(t, b.party)
			})
		}
	}
}

func TestThePlayersViewFitsItsWindow(t *testing.T) {
	window, stage := newStage(t)
	latest := session.Notice{Title: longName + " on " + longName + ": hit", Text: strings.Repeat("Al rolls 18, 3: 18 to hit. ", 30)}
	for _, game := range sheetstest.Games(t) {
		for _, party := range []int{1, 6, 12} {
			view := fightOf(t, game, party, 3).ForPlayers(latest)
			for _, size := range []fyne.Size{{Width: 768, Height: 432}, {Width: 1280, Height: 720}, {Width: 3840, Height: 2160}} {
				t.Run(fmt.Sprint(game.Key, "/", party, "/", size.Width), func(t *testing.T) {
					players := NewPlayers(stage)
					players.ShowView(view)
					window.SetContent(players.Content())
					window.Resize(size)
					checkFit(t, size, marksIn(players.Content(), nil))
					for _, seat := range players.screen.seats {
						checkFit(t, seat.surface.Size(), marksIn(seat.face.content, nil))
					}
				})
			}
		}
	}
}
