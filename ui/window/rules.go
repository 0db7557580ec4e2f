package window

import (
	"slices"

	"muster/sheets/reference"
	"muster/ui/rulesview"
)

// ruleSections has every game's rules, with those of the open one first.
func (w *Window) ruleSections() (all []reference.Section) {
	for _, game := range w.config.Library.Games() {
		sections, err := reference.Of(game)
		if w.report(err); game == w.game() {
			all = append(sections, all...)
		} else {
			all = append(all, sections...)
		}
	}
	return all
}

// showRule opens the reference at the rule behind one of the open sheet's values, or else at its start.
func (w *Window) showRule(key string) {
	sections := w.ruleSections()
	rulesview.Open(w.stage, sections, slices.IndexFunc(sections, func(section reference.Section) bool { return section.Game == w.game() && section.Explains(key) }))
}

func (w *Window) showRules() { w.showRule("") }
