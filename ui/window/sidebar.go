package window

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/internal/index"
	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// The sidebar lists the library.
type sidebar struct {
	window     *Window
	content    fyne.CanvasObject
	search     *widgets.Entry
	list       *sheetList
	empty      *widgets.Text
	undo, redo *widgets.Button
	trash      *widgets.Button
	showTrash  bool
	lines      []line
	short      map[int]bool // the lines that the list has been told are headings
	kinds      sheets.Games // in the order that they are listed
	panes      *sidePanes
}

// A line is a sheet, a second copy of one, a damaged file, or the heading over some of them.
type line struct {
	heading  string
	color    fyne.ThemeColorName // of the heading
	sheet    *index.Header
	opens    screen
	selected bool
}

func newSidebar(w *Window) *sidebar {
	s := &sidebar{window: w, short: map[int]bool{}, empty: widgets.NewText("", widgets.Aside)}
	s.kinds = listedKinds(w.config.Library.Games())
	s.search = w.stage.NewEntry("Search", func(string) {
		w.refresh()
		s.list.ScrollToTop()
	})
	s.search.OnSubmitted = func(string) {
		if first := slices.IndexFunc(s.lines, func(l line) bool { return l.heading == "" }); first >= 0 {
			w.show(s.lines[first].opens)
		}
	}
	s.search.OnKey(func(key fyne.KeyName) bool {
		if key == fyne.KeyDown {
			s.list.move(0)
		}
		return key == fyne.KeyDown
	})
	s.list = newSheetList(s)

	var add *widgets.Button
	add = w.stage.NewButton(widgets.Face{Label: "New", Icon: theme.AddIcon, Emphasis: widgets.Primary}, func() { w.newMenu(widgets.Under(add)) })
	s.undo = w.stage.NewButton(widgets.Face{}, w.undo)
	s.redo = w.stage.NewButton(widgets.Face{}, w.redo)
	s.trash = w.stage.NewButton(widgets.Face{Label: "Trash"}, func() {
		s.showTrash = !s.showTrash
		w.refresh()
	})
	importButton := w.stage.NewButton(widgets.Face{Label: "Import…", Emphasis: widgets.Quiet, Tip: "Or drop a file on the window."}, w.chooseImport)

	myBook := w.stage.NewButton(widgets.Face{Label: "My book", Emphasis: widgets.Quiet, Tip: "Your own weapons, skills and tables (Ctrl+B)"}, w.openBook)
	rules := w.stage.NewButton(widgets.Face{Label: "Rules", Emphasis: widgets.Quiet, Tip: "The rules reference (F1)"}, w.showRules)

	find := w.stage.NewButton(widgets.Face{Icon: theme.SearchIcon, Tip: "Find any sheet, action or rule (Ctrl+K)"}, w.find)
	top := widgets.Row(4, []float32{1}, add, widgets.Sized(30, 0, find), widgets.Sized(30, 0, s.undo), widgets.Sized(30, 0, s.redo))
	bottom := widgets.Column(0, widgets.Rule(), widgets.Inset(4, 6, widgets.Column(0, widgets.EvenRow(2, myBook, rules), widgets.EvenRow(2, importButton, s.trash))))
	s.panes = newSidePanes(w, widgets.Between(widgets.Inset(2, 10, widgets.Column(6, s.search, s.empty)), widgets.Inset(0, 5, s.list), bottom))
	body := widgets.Between(widgets.Inset(6, 10, top), s.panes.content, nil)
	s.content = widgets.On(widgets.Look{Fill: theme.Panel}, widgets.FullRow(0, []float32{1}, body, widgets.Rule()))
	return s
}

func (s *sidebar) refresh() {
	workspace := s.window.workspace
	undo, redo := workspace.Labels()
	s.undo.SetFace(historyFace(theme.UndoIcon, "Undo", undo, "Ctrl+Z"))
	s.redo.SetFace(historyFace(theme.RedoIcon, "Redo", redo, "Ctrl+Y"))

	if s.panes.refresh(); s.panes.showsOrder {
		return
	}
	trashed := workspace.Headers(true)
	s.showTrash = s.showTrash && len(trashed) > 0
	s.trash.SetFace(trashFace(len(trashed), s.showTrash))

	var lines []line
	if s.showTrash {
		lines = s.sheetLines(trashed, true)
	} else {
		lines = slices.Concat(s.copyLines(), s.sheetLines(workspace.Headers(false), false), s.damagedLines())
	}
	switch {
	case len(lines) > 0:
		s.empty.SetOrHide("")
	case s.search.Text != "":
		s.empty.SetOrHide("Nothing matches. Try part of a name.")
	default:
		s.empty.SetOrHide("Your characters will be listed here. Start one with New.")
	}
	s.showLines(lines)
}

func (s *sidebar) showLines(lines []line) {
	old := s.lines
	s.lines = lines
	for i, l := range lines {
		switch {
		case (l.heading != "") != s.short[i]: // each height that is set slows the list, so only headings have one
			s.short[i] = l.heading != ""
			s.list.SetItemHeight(i, l.height())
		case len(lines) == len(old) && l != old[i]:
			s.list.RefreshItem(i)
		}
	}
	if !slices.EqualFunc(lines, old, func(a, b line) bool { return a.heading == b.heading }) {
		s.list.Refresh()
	}
}

// revealSelected scrolls to the open sheet.
func (s *sidebar) revealSelected() {
	if i := s.list.selected(); i >= 0 {
		s.list.ScrollTo(i)
	}
}

func historyFace(icon fyne.Resource, verb, label, keys string) widgets.Face {
	face := widgets.Face{Icon: icon, Tip: verb + ": " + label + " (" + keys + ")"}
	if label == "" {
		face.Refusal = "There is nothing to " + strings.ToLower(verb) + "."
	}
	return face
}

func trashFace(count int, open bool) widgets.Face {
	switch {
	case open:
		return widgets.Face{Label: "Library", Tip: "Leave the trash."}
	case count == 0:
		return widgets.Face{Label: "Trash", Emphasis: widgets.Quiet, Refusal: "The trash is empty."}
	}
	return widgets.Face{Label: "Trash", Detail: sheets.WholeValue(count).String(), Emphasis: widgets.Quiet}
}

func (s *sidebar) sheetLines(headers []*index.Header, trashed bool) []line {
	lines, query := make([]line, 0, len(headers)+1), sheets.QueryOf(s.search.Text)
	for _, kind := range s.kinds {
		heading := line{heading: kind.Name, color: theme.AccentOf(kind)}
		if kind.Gathers {
			heading = line{heading: kind.Name + "s", color: theme.Ink}
		}
		if trashed {
			heading.heading = kind.Name + ", in the trash"
		}
		for _, sheet := range headers {
			if sheet.Kind != kind.Key || !query.In(sheet.Search) {
				continue
			}
			if heading.heading != "" {
				lines, heading = append(lines, heading), line{}
			}
			lines = append(lines, line{sheet: sheet, opens: screen{id: sheet.ID, trashed: trashed}, selected: sheet.ID == s.window.shown.id})
		}
	}
	return lines
}

// listedKinds puts books and sessions first, and then the games.
func listedKinds(games sheets.Games) sheets.Games {
	return append(sheets.Games{book.Kind(games), session.Kind(games)}, games...)
}

// kindOf is the game, or the kind of document, that a header is of.
func (s *sidebar) kindOf(sheet *index.Header) *sheets.Game {
	return s.kinds[slices.IndexFunc(s.kinds, func(kind *sheets.Game) bool { return kind.Key == sheet.Kind })]
}

func (s *sidebar) copyLines() []line {
	var lines []line
	for _, entry := range s.window.workspace.Damaged() {
		if entry.Copy != nil && sheets.QueryOf(s.search.Text).In(entry.Copy.Search) {
			opens := screen{copy: entry.Path}
			lines = append(lines, line{sheet: entry.Copy, opens: opens, selected: opens == s.window.shown})
		}
	}
	return headed(lines, "Second copies", theme.Of(sheets.Caution, theme.Ink))
}

func (s *sidebar) damagedLines() []line {
	var lines []line
	for _, entry := range s.window.workspace.Damaged() {
		if entry.Copy == nil && widgets.Matches(s.search.Text, filepath.Base(entry.Path)) {
			opens := screen{damaged: entry.Path}
			lines = append(lines, line{opens: opens, selected: opens == s.window.shown})
		}
	}
	return headed(lines, "Cannot be read", theme.Bad)
}

func headed(lines []line, heading string, color fyne.ThemeColorName) []line {
	if len(lines) == 0 {
		return nil
	}
	return slices.Insert(lines, 0, line{heading: heading, color: color})
}

// showLibrary ends a search and leaves the trash, so that a new sheet is listed.
func (s *sidebar) showLibrary() {
	s.showTrash = false
	s.search.SetText("")
	s.refresh()
}

func (s *sidebar) startSearch() {
	s.window.panes.prefer(true)
	s.panes.choose(false)
	s.window.stage.Focus(s.search)
}
