package sidebar

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A sheetList is the sidebar's lines. From the keyboard, moving to a sheet opens it.
type sheetList struct {
	widget.List
	sidebar *Sidebar
	views   map[int]*lineView // the view that last showed each line
	focused bool
}

func newSheetList(s *Sidebar) *sheetList {
	l := &sheetList{sidebar: s, views: map[int]*lineView{}}
	l.Length = func() int { return len(s.lines) }
	l.CreateItem = func() fyne.CanvasObject { return newLineView(s) }
	l.UpdateItem = func(i widget.ListItemID, view fyne.CanvasObject) { l.showLine(i, view.(*lineView)) }
	l.OnSelected = func(widget.ListItemID) { l.UnselectAll() } // the lines take their own clicks
	l.HideSeparators = true
	l.ExtendBaseWidget(l)
	return l
}

func (l *sheetList) showLine(i int, view *lineView) {
	if l.views[view.index] == view {
		delete(l.views, view.index)
	}
	view.index = i
	l.views[i] = view
	view.show(l.sidebar.lines[i], l.focused && i == l.current())
}

// redrawLine is RefreshItem, without Fyne's refresh of everything in the line and of the list around it.
func (l *sheetList) redrawLine(i int) {
	if view := l.views[i]; view != nil {
		l.showLine(i, view)
	}
}

func (l *sheetList) selected() int {
	return slices.IndexFunc(l.sidebar.lines, func(line line) bool { return line.selected })
}

// current is the line that shows the focus: the open sheet's, or else the first.
func (l *sheetList) current() int { return max(l.selected(), 1) }

func (l *sheetList) FocusGained() {
	l.focused = true
	l.ScrollTo(l.current())
	l.Refresh()
}

func (l *sheetList) FocusLost() {
	l.focused = false
	l.Refresh()
}

func (l *sheetList) KeyDown(event *fyne.KeyEvent) { l.sidebar.env.Stage.KeyDown(event) }
func (l *sheetList) KeyUp(event *fyne.KeyEvent)   { l.sidebar.env.Stage.KeyUp(event) }

func (l *sheetList) TypedKey(event *fyne.KeyEvent) {
	const page = 10
	all := len(l.sidebar.lines)
	steps := map[fyne.KeyName]int{
		fyne.KeyDown:     1,
		fyne.KeyUp:       -1,
		fyne.KeyPageDown: page,
		fyne.KeyPageUp:   -page,
		fyne.KeyEnd:      all,
		fyne.KeyHome:     -all,
	}
	switch key := event.Name; {
	case steps[key] != 0:
		l.move(steps[key])
	case key == fyne.KeyReturn || key == fyne.KeyEnter || key == fyne.KeySpace:
		l.move(0)
		l.sidebar.actions.FocusScreen()
	default:
		l.sidebar.env.Stage.TakeKey(key)
	}
}

// move opens the sheet so many lines on, and keeps the keyboard in the list.
func (l *sheetList) move(by int) {
	places, from := l.places(), l.selected()
	if len(places) == 0 {
		return
	}
	to := places[max(0, min(slices.Index(places, from)+by, len(places)-1))]
	if to != from {
		l.sidebar.frame.Go(l.sidebar.lines[to].opens)
	}
	l.sidebar.env.Stage.Focus(l)
}

// places are the indexes of the lines that open something, as against headings.
func (l *sheetList) places() (indexes []int) {
	for i, line := range l.sidebar.lines {
		if line.heading == "" {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
