package board

import (
	"fyne.io/fyne/v2"

	"muster/ui/widgets"
)

const noEncounters = "An encounter is a fight that you get ready before the game: its foes, its situation and your notes. " +
	"The players see nothing of it until you deploy it."

// An encounterList is the section with the prepared encounters.
type encounterList struct {
	*Board
	empty fyne.CanvasObject
}

func newEncounterList(b *Board) *encounterList {
	return &encounterList{Board: b, empty: widgets.NewText(noEncounters, widgets.Aside)}
}

func (l *encounterList) view() sectionView { return sectionView{content: l.empty, update: func() {}} }
