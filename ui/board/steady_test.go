package board

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"muster/internal/sheetstest"
)

func TestThePanelIsAsTallInEveryTurnAndLosesNoButton(t *testing.T) {
	window, stage := newStage(t)
	for _, game := range sheetstest.Games(t) {
		for _, width := range []float32{560, 800} {
			t.Run(fmt.Sprint(game.Key, "/", width), func(t *testing.T) {
				table := fightOf(t, game, 3, 2)
				b := New(stage, idleHost(), table)
				window.SetContent(b.Content())
				window.Resize(fyne.NewSize(width, 700))
				stage.Relayout()
				panel := b.turn
				want := panel.content.Size().Height
				for _, m := range table.Members() {
					panel.showControls(m, aim{})
					stage.Relayout()
					if got := panel.content.Size().Height; got != want {
						t.Errorf("the panel is %v tall for %s, and was %v", got, m.Name(), want)
					}
					checkFit(t, panel.controls.Size(), marksIn(panel.controls, nil))
					checkReach(t, panel)
				}
			})
		}
	}
}

func checkReach(t *testing.T, panel *turnPanel) {
	t.Helper()
	for i, s := range panel.slots {
		if s.isOffered() && !s.Visible() && !panel.rest.Visible() {
			t.Errorf("%s cannot be reached", panel.buttons[i].Label)
		}
	}
}
