package mwwg

import (
	"strconv"

	"muster/rules/mwwg"
	"muster/sheets"
)

const sprayed = "Sprayed"

var conditions = []sheets.Condition{
	{Name: sprayed, Does: "−2 to all rolls", Modifiers: []string{"skill" + strconv.Itoa(mwwg.SprayPenalty)}, Rounds: 1},
}

// bareTarget is what a roll on an attribute alone needs. Sprayed reaches every skill and shot by its modifier, but
// one on the attributes would also change her Health and her place in the order.
func (w *woman) bareTarget(attribute string) int {
	if w.Bears(sprayed) {
		return w.current(attribute) + mwwg.SprayPenalty
	}
	return w.current(attribute)
}

// sprayedNote follows a roll in a sentence.
func (w *woman) sprayedNote() string {
	if w.Bears(sprayed) {
		return " (" + sprayed + " " + sheets.Signed(mwwg.SprayPenalty) + ")"
	}
	return ""
}
