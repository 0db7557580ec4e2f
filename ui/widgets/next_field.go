package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
)

// goOn is Enter in a field that has nothing to submit. Someone who types on must set nothing off, so the keyboard
// goes only to a field for text on the same page. If there is none, it stays.
func (f *Field) goOn() {
	f.notifyFocus(false) // Enter finishes the edit, even if the keyboard stays
	if !f.ofSheet {
		f.display(f.good) // and an argument's typing can no longer be undone
	}
	f.stage.runAfterTyping() // first, since it decides which fields there are
	f.growList()
	next := f.nextField()
	if next == nil {
		f.stage.keepFocusInSight()
		return
	}
	f.stage.Relayout()
	next.Focus()
	if entry, isEntry := next.control.(*Entry); isEntry && !entry.MultiLine {
		entry.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// growList tells the row that the field is in, if the field is its last.
func (f *Field) growList() {
	for _, around := range pathTo(f, f.stage.top()) {
		row, isRow := around.(*Lazy)
		if isRow && row.OnLastEnter != nil && firstAfter(f, row, isForText) == nil {
			row.OnLastEnter()
		}
	}
}

// nextField is where Enter goes, or nil. It does not cross between a sheet's values and the arguments beside its buttons.
func (f *Field) nextField() *Field {
	page, _, _ := f.stage.pageOf(f)
	if page == nil {
		return nil
	}
	if f.ofSheet {
		next, _ := firstAfter(f, page, isForSheetText).(*Field)
		return next
	}
	next, _ := firstAfter(f, page, isForText).(*Field)
	if next == nil || next.ofSheet || next.OnSubmit != nil {
		return nil
	}
	return next
}

func isForText(object fyne.CanvasObject) bool {
	field, isField := object.(*Field)
	return isField && field.spec.Kind != sheets.KindFlag && field.spec.Kind != sheets.KindChoice
}

func isForSheetText(object fyne.CanvasObject) bool {
	return isForText(object) && object.(*Field).ofSheet
}

// firstAfter is the first visible object within root that comes after from and is wanted, or nil. from may be hidden.
func firstAfter(from, root fyne.CanvasObject, wanted func(fyne.CanvasObject) bool) fyne.CanvasObject {
	path := pathTo(from, root)
	for i := 1; i < len(path); i++ {
		hidden := slices.ContainsFunc(path[i:], isHidden)
		if hidden {
			continue
		}
		siblings := childrenOf(path[i])
		later := siblings[slices.Index(siblings, path[i-1])+1:]
		if found := firstAmong(later, wanted); found != nil {
			return found
		}
	}
	return nil
}

// firstAmong searches objects and all that is in them, building each Lazy on the way.
func firstAmong(objects []fyne.CanvasObject, wanted func(fyne.CanvasObject) bool) fyne.CanvasObject {
	for _, object := range objects {
		if isHidden(object) {
			continue
		}
		if wanted(object) {
			return object
		}
		if lazy, isLazy := object.(*Lazy); isLazy {
			lazy.Wake()
		}
		if found := firstAmong(childrenOf(object), wanted); found != nil {
			return found
		}
	}
	return nil
}

func isHidden(object fyne.CanvasObject) bool { return !object.Visible() }
