package window

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets/session"
	"muster/ui/rulesview"
	"muster/ui/widgets"
)

const findLabel = "Find anything…"

// find offers all that can be done, opened or read, with what is nearest to hand first.
func (w *Window) find() {
	var actions []widgets.Offer
	if w.editor != nil {
		actions = w.editor.Offers()
	} else if w.board != nil {
		actions = w.board.Offers()
	}
	w.stage.Find("Find a sheet, an action or a rule", slices.Concat(
		actions, w.sheetOffers(), w.menuOffers(), w.tray.tableOffers(widgets.Anchor{}), w.waysWith(w.config.Library.Games()...), w.ruleOffers(),
	))
}

func (w *Window) sheetOffers() []widgets.Offer {
	docs := w.workspace.Sheets(false)
	offers := make([]widgets.Offer, len(docs))
	for i, doc := range docs {
		offers[i] = widgets.Offer{Label: doc.Title(), Detail: doc.Game().Noun, Also: doc.Summary(), Do: func() {
			w.sidebar.showLibrary()
			w.open(doc.ID())
		}}
		if game := session.GameOf(doc); game != nil {
			offers[i].Detail = game.Name + " " + doc.Game().Noun
		}
	}
	return offers
}

func (w *Window) menuOffers() (offers []widgets.Offer) {
	var add func(prefix, where string, items []*fyne.MenuItem)
	add = func(prefix, where string, items []*fyne.MenuItem) {
		for _, item := range items {
			if item.ChildMenu != nil {
				add(item.Label+": ", where, item.ChildMenu.Items)
			} else if item.Action != nil && item.Label != findLabel {
				offers = append(offers, widgets.Offer{Label: prefix + item.Label, Detail: strings.TrimSpace(where + " menu  " + keysOf(item.Shortcut)), Do: item.Action})
			}
		}
	}
	for _, menu := range w.frame.MainMenu().Items {
		add("", menu.Label, menu.Items)
	}
	return offers
}

func (w *Window) ruleOffers() (offers []widgets.Offer) {
	sections := w.ruleSections()
	for i, section := range sections {
		offers = append(offers, widgets.Offer{
			Label: section.Title, Detail: section.Game.Name + " rule", Also: section.Words(), Do: func() { rulesview.Open(w.stage, sections, i) },
		})
	}
	return offers
}
