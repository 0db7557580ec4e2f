package editor_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/ui/editor"
	"muster/ui/internal/layouttest"
)

func TestEveryTabOfEachGamesSampleFitsItsBoxes(t *testing.T) {
	windows := []struct {
		name   string
		editor fyne.Size
	}{
		{"1024x700", fyne.NewSize(1024, 700)},
		{"1024x700 between the side panes", fyne.NewSize(602, 670)},
		{"1920x1080", fyne.NewSize(1920, 1080)},
	}
	w := layouttest.NewWindow(t)
	for _, game := range sheetstest.Games(t) {
		t.Run(game.Key, func(t *testing.T) {
			samples, err := game.Samples()
			check.OK(t, err)
			for _, tab := range game.Layout.Tabs {
				for _, window := range windows {
					e := editor.New(w.Stage, editor.Host{}, samples[0], tab.Title, func(string) {})
					w.Lay(e.Content(), window.editor)
					for _, fault := range w.Faults() {
						t.Errorf("%s at %s: %s", tab.Title, window.name, fault)
					}
				}
			}
		})
	}
}
