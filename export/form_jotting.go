package export

import (
	"fmt"
	"slices"
	"strings"

	"muster/internal/pdffile"
	"muster/sheets"
)

// A jotting is a place to write that has no value of the sheet behind it. What is typed there goes into the notes.
type jotting struct {
	prefix  string // of its fields' names
	heading string
}

var (
	effectsJotting = jotting{prefix: "jotted_effects_", heading: "Conditions and effects"}
	pencilJotting  = jotting{prefix: "jotted_pencil_", heading: "In pencil"}
)

// jottingBox is named for its place, since a sheet may have several.
func (d sheetDrawer) jottingBox(f *frame, j jotting, height float64) {
	box := f.take(height)
	f.page().outline(box, 0, 0.1, faint)
	key := fmt.Sprintf("%s%d_%d", j.prefix, f.pageIndex+1, len(f.page().fields))
	cell := sheets.Cell{Spec: sheets.Spec{Key: key, Label: j.heading, Kind: sheets.KindLongText}}
	cell.Value.Kind = sheets.KindLongText
	d.addField(f.page(), formField{cell: cell, box: box.inset(0.5), style: bodyStyle})
}

// jottedInto is what has been typed into a sheet's jottings, each under its heading.
func jottedInto(doc *sheets.Document, entries []pdffile.Entry, isAlone bool) (paragraphs []string) {
	for _, j := range []jotting{effectsJotting, pencilJotting} {
		var texts []string
		for _, entry := range entries {
			key, hasID := strings.CutPrefix(entry.Name, doc.ID()+afterID)
			text := asTyped(entry.Value)
			if (hasID || isAlone) && strings.HasPrefix(key, j.prefix) && text != "" {
				texts = append(texts, text)
			}
		}
		if len(texts) > 0 {
			paragraphs = append(paragraphs, j.heading+":\n"+strings.Join(texts, "\n"))
		}
	}
	return paragraphs
}

// withJottings adds paragraphs to what was typed as the notes, or else to the notes that were sent.
func withJottings(doc *sheets.Document, typed []typedValue, paragraphs []string) []typedValue {
	if len(paragraphs) == 0 {
		return typed
	}
	at := slices.IndexFunc(typed, func(value typedValue) bool { return value.cell.Key == sheets.KeyNotes })
	if at < 0 {
		notes := doc.Values().Get(sheets.KeyNotes)
		at, typed = len(typed), append(typed, typedValue{field: notes.Key, cell: notes, text: asTyped(notes.Value.Text)})
	}
	if typed[at].text != "" {
		typed[at].text += "\n\n"
	}
	typed[at].text += strings.Join(paragraphs, "\n\n")
	return typed
}
