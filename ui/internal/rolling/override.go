package rolling

import (
	"muster/sheets"
	"muster/ui/widgets"
)

// EndOverride is the call that has a character's status follow the rules again.
var EndOverride = sheets.Call{Action: sheets.ActionSetStatus}

// OfferToEndOverride speaks up if a step has hurt or healed someone whose status is set by hand, since the status has not followed.
func (r *Roller) OfferToEndOverride(before, after *sheets.Document, end func()) {
	if before == nil || after == nil || !after.IsStatusByHand() || len(after.Game().Board.Gauges) == 0 {
		return
	}
	health := after.Game().Board.Gauges[0].Now
	if before.Values().Get(health).Int() != after.Values().Get(health).Int() {
		text := after.Title() + " is still " + after.Values().Status().Label + ", since that was set by hand."
		r.env.Stage.Toast(text, widgets.Offer{Label: "Go by the rules", Do: end})
	}
}
