package window

import (
	"cmp"
	"slices"
	"strings"

	"muster/internal/merge"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/widgets"
)

// withBase finds the version at which another copy parted from the library's sheet, which may be nil.
func (w *Window) withBase(theirs *sheets.Document, then func(base *sheets.Document)) {
	inBackground(w, func() (*sheets.Document, error) { return w.workspace.Base(theirs), nil }, then)
}

// A merging is another copy of a sheet, with the differences that the user has ticked.
type merging struct {
	known   library.State
	merge   merge.Merge
	changes *changeList
}

func (w *Window) startMerging(base, theirs *sheets.Document) (merging, error) {
	known := w.workspace.Get(theirs.ID())
	m, err := merge.OfCopy(base, cmp.Or(known.Doc, theirs), theirs)
	return merging{known: known, merge: m, changes: newChangeList(w.stage, m)}, err
}

// taking is the step that takes some of the differences, and has done with the copy.
func (m merging) taking(differences []sheets.Difference) (library.Step, error) {
	merged, err := m.merge.Take(differences)
	return library.Merged(m.known, merged, m.merge.Theirs), err
}

// news says what merging the ticked differences does, and above all which of the copy's changes it turns down.
func (m merging) news() string {
	ticked := m.changes.ticked()
	var kept []string
	for _, conflict := range m.merge.Conflicts() {
		if !slices.ContainsFunc(ticked, func(diff sheets.Difference) bool { return diff.Label == conflict.Label }) {
			kept = append(kept, conflict.Label)
		}
	}
	news := "Took " + sheets.Count(len(ticked), "change") + " from the copy."
	if len(kept) > 0 {
		news += " Your own " + sheets.Shorten(strings.Join(kept, ", "), 80) + " stayed."
	}
	return news
}

func (m merging) hasNothingNew() bool { return len(m.merge.By(sheets.Theirs, sheets.Both)) == 0 }

func (m merging) advice() string {
	switch {
	case len(m.merge.Differences) == 0:
		return "The two are the same."
	case !m.merge.HasBase:
		return "Muster does not know what these two copies started from, so it cannot tell which is the later. Tick each value to take from the copy."
	case m.hasNothingNew():
		return "The copy is older, and has nothing new."
	}
	return "Merge takes each ticked value from the copy, and leaves the rest as they are in your library."
}

const mergeLabel = "Merge"

// offerUpdate shows how an imported copy differs from the library's sheet, and offers to merge it.
// Whatever is chosen, then goes on to the next.
func (w *Window) offerUpdate(theirs *sheets.Document, then func()) {
	answer := func(label string, news func() string, makeStep func() (library.Step, error)) widgets.Answer {
		return widgets.Answer{Label: label, Do: func(sheets.Given) error {
			step, err := makeStep()
			if err == nil && w.commitImport(step) {
				if news != nil {
					w.stage.Toast(news())
				}
				w.stage.Soon(then)
			}
			return err
		}}
	}
	by := func(label string, clash library.Clash) widgets.Answer {
		return answer(label, nil, func() (library.Step, error) {
			return library.Import([]*sheets.Document{theirs}, clash, w.workspace.Get)
		})
	}
	w.withBase(theirs, func(base *sheets.Document) {
		m, err := w.startMerging(base, theirs)
		prompt := widgets.Prompt{
			Title:   "Another copy of " + cmp.Or(m.known.Doc, theirs).Title(),
			Answers: []widgets.Answer{by("Keep both", library.KeepBoth), by("Replace", library.Replace)},
		}
		switch {
		case err != nil:
			prompt.Message = sheets.Sentence(err)
		case m.known.Doc == nil:
			return // it has left the library meanwhile
		default:
			merged := answer(mergeLabel, m.news, func() (library.Step, error) { return m.taking(m.changes.ticked()) })
			prompt.Message, prompt.Body, prompt.Width = m.advice(), m.changes.content, 660
			prompt.Answers = append([]widgets.Answer{merged}, prompt.Answers...)
		}
		prompt.Message += " Replace takes the whole copy instead, and Keep both makes it a sheet of its own."
		if m.known.Trashed {
			prompt.Message = "Your own is in the trash. " + prompt.Message
		}
		w.stage.WhenFree(func() { w.stage.Ask(widgets.Anchor{}, prompt) })
	})
}
