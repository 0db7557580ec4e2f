package widgets_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/ui/internal/layouttest"
	"muster/ui/widgets"
)

var sentence = strings.Repeat("Wounds heal at one point a day. ", 6)

func block(width, height float32) fyne.CanvasObject {
	return widgets.Sized(width, height, widgets.Gap())
}

// blocks are each 20 tall.
func blocks(count int, width float32) (objects []fyne.CanvasObject) {
	for range count {
		objects = append(objects, block(width, 20))
	}
	return objects
}

// layAt lays an object out at a width, with the height that it then needs, and fails on any fault.
func layAt(t *testing.T, w layouttest.Window, object fyne.CanvasObject, width float32) {
	t.Helper()
	w.Lay(w.Stage.NewPage(widgets.Column(0, object)), fyne.NewSize(width, 600))
	for _, fault := range w.Faults() {
		t.Errorf("at a width of %v: %s", width, fault)
	}
}

func wantBox(t *testing.T, object fyne.CanvasObject, x, y, width float32) {
	t.Helper()
	if object.Position() != fyne.NewPos(x, y) || object.Size().Width != width {
		t.Errorf("it is at %v and %v wide, want {%v %v} and %v", object.Position(), object.Size().Width, x, y, width)
	}
}

func TestARowSharesItsSpareWidthByWeight(t *testing.T) {
	w := layouttest.NewWindow(t)
	fixed, one, three := block(60, 20), block(0, 40), block(0, 40)
	row := widgets.Row(10, []float32{0, 1, 3}, fixed, one, three)
	for _, width := range []float32{200, 480, 1000} {
		layAt(t, w, row, width)
		share := (width - 80) / 4
		wantBox(t, fixed, 0, 10, 60)
		wantBox(t, one, 70, 0, share)
		wantBox(t, three, 80+share, 0, 3*share)
	}
}

func TestARowLeavesNoGapForWhatIsHidden(t *testing.T) {
	w := layouttest.NewWindow(t)
	objects := blocks(3, 50)
	layAt(t, w, widgets.Row(10, nil, objects...), 300)
	widgets.SetVisible(objects[1], false)
	w.Stage.Relayout()
	wantBox(t, objects[2], 60, 0, 50)
}

func TestAFlowStartsALineWhenOneIsFull(t *testing.T) {
	w := layouttest.NewWindow(t)
	objects := blocks(6, 100)
	flow := widgets.Flow(10, objects...)
	for _, c := range []struct{ width, lastX, lastY float32 }{{650, 550, 0}, {649, 0, 30}, {320, 220, 30}, {150, 0, 150}} {
		layAt(t, w, flow, c.width)
		wantBox(t, objects[5], c.lastX, c.lastY, 100)
	}
}

func TestATrailingFlowEndsEachLineAtTheRight(t *testing.T) {
	objects := blocks(3, 100)
	layAt(t, layouttest.NewWindow(t), widgets.TrailingFlow(10, objects...), 250)
	wantBox(t, objects[1], 150, 0, 100)
	wantBox(t, objects[2], 150, 30, 100)
}

func TestAGridHasAsManyColumnsAsFit(t *testing.T) {
	w := layouttest.NewWindow(t)
	objects := blocks(3, 0)
	grid := widgets.Grid(10, 5, 100, []int{1, 2}, objects...)

	layAt(t, w, grid, 430)
	wantBox(t, objects[1], 110, 0, 210)
	wantBox(t, objects[2], 330, 0, 100)

	layAt(t, w, grid, 250)
	wantBox(t, objects[1], 0, 25, 250)
	wantBox(t, objects[2], 0, 50, 120)

	layAt(t, w, grid, 150) // a span is cut to the one column
	wantBox(t, objects[1], 0, 25, 150)
}

func TestWrappingTextPushesDownWhatIsBelowIt(t *testing.T) {
	w := layouttest.NewWindow(t)
	below := widgets.NewText("Below", widgets.Style{})
	row := widgets.Row(8, []float32{0, 1}, block(40, 10), widgets.NewText(sentence, widgets.Paragraph))
	column := widgets.Column(4, widgets.Inset(2, 2, row), below)
	var tops []float32
	for _, width := range []float32{1900, 600, 300, 140} {
		layAt(t, w, column, width)
		tops = append(tops, below.Position().Y)
	}
	if !slices.IsSorted(tops) || len(slices.Compact(slices.Clone(tops))) != len(tops) {
		t.Errorf("as the width shrinks, the next line is at %v", tops)
	}
}

func TestTextThatCannotWrapStaysOnOneLineInItsBox(t *testing.T) {
	w := layouttest.NewWindow(t)
	for _, style := range []widgets.Style{{Fit: widgets.Shrink}, {Fit: widgets.Ellipsis}} {
		text := widgets.NewText(sentence, style)
		oneLine := text.MinSize().Height
		for _, width := range []float32{1900, 300, 80} {
			layAt(t, w, text, width)
			if text.Size().Height != oneLine {
				t.Errorf("at a width of %v it is %v tall, want %v", width, text.Size().Height, oneLine)
			}
		}
	}
}

func TestRelayoutFollowsSeveralChangesAtOnce(t *testing.T) {
	w := layouttest.NewWindow(t)
	first, second := widgets.NewText("One", widgets.Paragraph), widgets.NewText("Two", widgets.Paragraph)
	layAt(t, w, widgets.Column(0, widgets.Inset(2, 2, first), widgets.Inset(2, 2, second), widgets.NewText("Three", widgets.Style{})), 200)
	first.Set(sentence)
	second.Set(sentence)
	for _, fault := range w.Faults() {
		t.Error(fault)
	}
}

func TestTheLayoutCheckSeesFaults(t *testing.T) {
	w := layouttest.NewWindow(t)
	word := func() fyne.CanvasObject { return widgets.NewText("Strength", widgets.Style{}) }
	faulty := map[string]fyne.CanvasObject{
		"overlaps":  container.NewStack(word(), word()),
		"runs from": widgets.Sized(50, 0, widgets.Row(0, nil, word(), word())),
	}
	for want, object := range faulty {
		w.Lay(widgets.Row(0, nil, object), fyne.NewSize(300, 100))
		if faults := strings.Join(w.Faults(), "\n"); !strings.Contains(faults, want) {
			t.Errorf("want a fault with %q, got %q", want, faults)
		}
	}
}
