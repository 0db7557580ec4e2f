package window

import (
	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/internal/app"
	"muster/ui/internal/merging"
	"muster/ui/internal/screen"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// notices tell of trouble in the library's folder, whatever screen is open.
type notices struct {
	env       *app.Env
	navigator screen.Navigator
	banner    fyne.CanvasObject
	unsaved   *widgets.Text
	announced map[string]bool // the second copies, by path
}

func newNotices(env *app.Env, navigator screen.Navigator, onSaveElsewhere func()) *notices {
	n := &notices{env: env, navigator: navigator}
	n.unsaved = widgets.NewText("", widgets.Style{Bold: true, Color: theme.Paper, Fit: widgets.Wrap})
	elsewhere := env.Stage.NewButton(widgets.Face{Label: "Save elsewhere…"}, onSaveElsewhere)
	n.banner = widgets.On(widgets.Look{Fill: theme.Bad}, widgets.Inset(6, 14, widgets.Row(10, []float32{1}, n.unsaved, elsewhere)))
	n.banner.Hide()
	return n
}

func (n *notices) update(change app.Change) {
	trouble := n.env.Workspace.Trouble()
	widgets.SetVisible(n.banner, trouble != nil)
	if trouble != nil {
		why := sheets.FullStop(trouble.Error())
		n.unsaved.Set("Not saved: " + why + " Muster keeps your changes" + n.env.ToUnsaved() + " and goes on trying.")
	}
	if !change.IsKeystroke() {
		n.announceCopies()
	}
}

// announceCopies says once that a sheet has a second copy, since the library's list may be out of view.
func (n *notices) announceCopies() {
	announced := map[string]bool{}
	for _, entry := range n.env.Workspace.Damaged() {
		if entry.Copy == nil {
			continue
		}
		announced[entry.Path] = true
		if !n.announced[entry.Path] {
			compare := widgets.Offer{Label: "Compare", Do: func() { n.navigator.Go(screen.SecondCopy{Path: entry.Path}) }}
			n.env.Stage.Toast(merging.DescribeCopy(entry), compare)
		}
	}
	n.announced = announced
}
