package window

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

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
	headers := w.workspace.Headers(false)
	offers := make([]widgets.Offer, len(headers))
	for i, sheet := range headers {
		noun := w.sidebar.kindOf(sheet).Noun
		offers[i] = widgets.Offer{Label: sheet.Title, Detail: noun, Also: sheet.Summary, Do: func() {
			w.sidebar.showLibrary()
			w.open(sheet.ID)
		}}
		if game, err := w.sidebar.kinds.Find(sheet.Game); err == nil {
			offers[i].Detail = game.Name + " " + noun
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
