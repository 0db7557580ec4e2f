// Package merging lets the user pick what to take from another copy of a sheet, whether imported or found in the library.
package merging

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/internal/merge"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/internal/app"
)

// Label is on the button that merges.
const Label = "Merge"

// A Merge is another copy of a sheet, with the differences that the user has ticked.
type Merge struct {
	// Own is the library's sheet. Its Doc is nil if there is none.
	Own library.State

	merge   merge.Merge
	changes *changeList
}

// Start compares theirs with the library's sheet. base is the version at which they parted, or nil. Own is set even
// with an error.
func Start(env *app.Env, base, theirs *sheets.Document) (Merge, error) {
	own := env.Workspace.Get(theirs.ID())
	m, err := merge.OfCopy(base, cmp.Or(own.Doc, theirs), theirs)
	return Merge{Own: own, merge: m, changes: newChangeList(env.Stage, m)}, err
}

// Content is the table of differences.
func (m Merge) Content() fyne.CanvasObject { return m.changes.content }

// MergeStep takes the ticked differences, and has done with the copy.
func (m Merge) MergeStep() (library.Step, error) { return m.stepTaking(m.changes.ticked()) }

// DropStep leaves the sheet as it is, and has done with the copy.
func (m Merge) DropStep() (library.Step, error) {
	step, err := m.stepTaking(nil)
	step.Entry.Title = "Drop a copy of " + m.Own.Doc.Title()
	step.Changes[0].After.Trashed = m.Own.Trashed
	return step, err
}

func (m Merge) stepTaking(differences []sheets.Difference) (library.Step, error) {
	merged, err := m.merge.Take(differences)
	return library.Merged(m.Own, merged, m.merge.Theirs), err
}

// Summary says what MergeStep does, and above all which of the copy's changes it turns down.
func (m Merge) Summary() string {
	ticked := m.changes.ticked()
	var kept []string
	for _, conflict := range m.merge.Conflicts() {
		if !slices.ContainsFunc(ticked, func(diff sheets.Difference) bool { return diff.Label == conflict.Label }) {
			kept = append(kept, conflict.Label)
		}
	}
	summary := "Took " + sheets.Count(len(ticked), "change") + " from the copy."
	if len(kept) > 0 {
		summary += " Your own " + sheets.Shorten(strings.Join(kept, ", "), 80) + " stayed."
	}
	return summary
}

// HasNothingNew reports whether every change was made in the library.
func (m Merge) HasNothingNew() bool { return len(m.merge.By(sheets.Theirs, sheets.Both)) == 0 }

// Advice is the sentence over the table.
func (m Merge) Advice() string {
	switch {
	case len(m.merge.Differences) == 0:
		return "The two are the same."
	case !m.merge.HasBase:
		return "Muster does not know what these two copies started from, so it cannot tell which is the later. " +
			"Tick each value to take from the copy."
	case m.HasNothingNew():
		return "The copy is older, and has nothing new."
	}
	return "Merge takes each ticked value from the copy, and leaves the rest as they are in your library."
}

// DescribeCopy announces a second copy. If Muster set it aside, it says why.
func DescribeCopy(entry library.Entry) string {
	if filepath.Base(filepath.Dir(entry.Path)) == "copies" {
		return sheets.Sentence(entry.Err)
	}
	return entry.Copy.Title + " has a second copy in the library's folder: " + filepath.Base(entry.Path) + "."
}
