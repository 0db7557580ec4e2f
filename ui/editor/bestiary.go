package editor

import (
	"muster/sheets"
	"muster/ui/widgets"
)

// SaveFoeOffers has the offer to put a sheet in the bestiary, if its game has one and the host can.
func (h Host) SaveFoeOffers(doc *sheets.Document) []widgets.Offer {
	if h.SaveFoe == nil || doc.Game().Foes == nil {
		return nil
	}
	return []widgets.Offer{{Label: "Save to the bestiary…", Also: "monster foe book", Do: func() { h.SaveFoe(doc) }}}
}
